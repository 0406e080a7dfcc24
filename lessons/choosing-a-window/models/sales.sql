{{ config(
    materialized='incremental',
    incremental_strategy='delete+insert',
    unique_key='sale_id'
) }}

-- Only the lesson's charts use arrived_on. If your source has such a column and you can trust it, filter on it.
select sale_id, sold_on, amount, cast(current_timestamp as timestamp) as read_at
from {{ source('raw', 'sales') }}

{% if is_incremental() %}
where sold_on >= (select max(sold_on) from {{ this }}) - interval '{{ var('lookback_days') }} days'
{% endif %}
