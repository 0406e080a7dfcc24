{{ config(
    materialized='incremental',
    incremental_strategy='delete+insert',
    unique_key='sold_on'
) }}

with changed as (
    select * from {{ source('raw', 'sales') }}
    {% if is_incremental() %}
    where loaded_at > (select max(loaded_at) from {{ this }})
    {% endif %}
),

days as (
    select sold_on from changed
    union
    select previous_sold_on from changed
)

-- The left join gives a day that is left empty a row of zero, which replaces its old rows.
select days.sold_on, sales.category, coalesce(sum(sales.amount), 0) as revenue, max(sales.loaded_at) as loaded_at
from days
left join {{ source('raw', 'sales') }} as sales on sales.sold_on = days.sold_on
group by days.sold_on, sales.category
