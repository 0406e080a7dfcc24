{{ config(
    materialized='incremental',
    incremental_strategy='append'
) }}

select order_id, order_date, status, amount_cents, source_updated_at, ingested_at
from {{ source('raw', 'orders') }}

{% if is_incremental() %}
where order_date > (select max(order_date) from {{ this }})
{% endif %}
