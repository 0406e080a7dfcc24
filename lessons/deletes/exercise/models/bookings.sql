{{ config(
    materialized='incremental',
    incremental_strategy='delete+insert',
    unique_key='booking_id'
) }}

select booking_id, status, amount, email, booked_on, loaded_at
from {{ source('raw', 'bookings') }}
where status <> 'cancelled'

{% if is_incremental() %}
  and loaded_at >= (select max(loaded_at) from {{ this }})
{% endif %}
