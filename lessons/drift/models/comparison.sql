{{ config(materialized='table') }}

-- The summary that audit_helper.compare_queries gives, written out so that the project needs no package.
with a as (
    select order_id, ordered_on, amount from {{ ref('orders') }}
    where ordered_on >= current_date - {{ var('compared_days') }}
),

b as (
    select order_id, ordered_on, amount from {{ source('raw', 'orders') }}
    where ordered_on >= current_date - {{ var('compared_days') }}
),

compared as (
    select true as in_a, true as in_b from (select * from a intersect select * from b)
    union all
    select true, false from (select * from a except select * from b)
    union all
    select false, true from (select * from b except select * from a)
)

select in_a, in_b, count(*) as count, round(100 * count(*) / sum(count(*)) over (), 2) as percent_of_total
from compared
group by in_a, in_b
