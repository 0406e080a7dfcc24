{{ config(
    materialized='incremental',
    incremental_strategy='append',
    full_refresh=false,
    pre_hook="{% if is_incremental() %}delete from {{ this }} where date_diff('day', booked_on, current_date) <= 90{% endif %}"
) }}

select * from {{ source('raw', 'bookings') }}
where status = 'confirmed'
{% if is_incremental() %}
  and date_diff('day', booked_on, current_date) <= 90
{% endif %}
