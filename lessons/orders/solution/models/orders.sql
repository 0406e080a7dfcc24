{{ config(
    materialized='incremental',
    incremental_strategy='delete+insert',
    unique_key='order_id'
) }}

select order_id, order_date, status, amount_cents, source_updated_at, ingested_at
from {{ source('raw', 'orders') }}

{% if is_incremental() %}
-- A late order and a late correction both have a recent ingested_at.
where ingested_at >= (select max(ingested_at) from {{ this }})
{% endif %}
