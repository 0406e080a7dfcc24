{{ config(
    materialized='incremental',
    incremental_strategy='delete+insert',
    unique_key=['category']
) }}

-- No filter: all that goes wrong here comes from the key.
select items.category, sum(sales.amount) as revenue
from {{ source('raw', 'sales') }} as sales
join {{ source('raw', 'items') }} as items on items.item = sales.item
group by items.category
