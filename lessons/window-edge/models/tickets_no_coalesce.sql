{{ config(
    materialized='incremental',
    incremental_strategy='delete+insert',
    unique_key='ticket_id'
) }}

select ticket_id, sold_at, amount
from {{ source('raw', 'tickets') }}

{% if is_incremental() %}
where sold_at {{ var('operator') }} (
    select max(sold_at) from {{ this }}
) - interval '{{ var('lookback_days') }} days'
{% endif %}
