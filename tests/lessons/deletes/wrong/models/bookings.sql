{{ config(
    materialized='incremental',
    incremental_strategy='delete+insert',
    unique_key='booking_id',
    full_refresh=false,
    post_hook="
        delete from {{ this }}
        where booking_id not in (select booking_id from {{ source('raw', 'bookings') }})"
) }}

select booking_id, status, amount, email, booked_on, loaded_at
from {{ source('raw', 'bookings') }}

{% if is_incremental() %}
where loaded_at >= (select max(loaded_at) from {{ this }})
{% endif %}
