{{ config(
    materialized='incremental',
    incremental_strategy='delete+insert',
    unique_key='order_id'
) }}

select order_id, ordered_on, amount
from {{ source('raw', 'orders') }}

{% if is_incremental() %}
where ordered_on >= (select max(ordered_on) from {{ this }}) - interval '{{ var('lookback_days') }} days'
{% endif %}
