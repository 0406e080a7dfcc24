{{ config(
    materialized='incremental',
    incremental_strategy='delete+insert',
    unique_key='order_id'
) }}

select order_id, order_date, status, amount_cents, source_updated_at, ingested_at
from {{ source('raw', 'orders') }}

{% if is_incremental() %}
where source_updated_at >= (select max(source_updated_at) from {{ this }}) - interval '21 days'
{% endif %}
