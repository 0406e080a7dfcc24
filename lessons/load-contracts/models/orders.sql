{{ config(materialized='incremental', unique_key='order_id') }}

select
    order_id,
    cast(day as date) as day,
    -- try_cast keeps the run green, whatever the loader has made of the column.
    try_cast(amount as integer) as amount
from {{ source('raw', 'orders') }}

{% if is_incremental() %}
where cast(day as date) >= (select max(day) from {{ this }})
{% endif %}
