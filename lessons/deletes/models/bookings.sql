{{ config(
    materialized='incremental',
    incremental_strategy='delete+insert',
    unique_key='booking_id',
    post_hook=[] if var('deletes') == 'ignored' else "
        delete from {{ this }}
        where booked_on >= current_date - 90
          and booking_id not in (select booking_id from {{ source('raw', 'bookings') }})"
) }}

select booking_id, status, amount, email, booked_on, loaded_at
from {{ source('raw', 'bookings') }}
where true

{% if var('cancellations') == 'filtered' %}
  and status <> 'cancelled'
{% endif %}

{% if is_incremental() %}
  and loaded_at >= (select max(loaded_at) from {{ this }})
{% endif %}
