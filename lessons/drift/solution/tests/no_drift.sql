-- With audit_helper, reach back 30 days and add `where in_a <> in_b`.
-- This is the same comparison without the package, and it returns the orders themselves.
with a as (
    select order_id, ordered_on, amount from {{ ref('orders') }}
    where ordered_on >= current_date - 30
),

b as (
    select order_id, ordered_on, amount from {{ source('raw', 'orders') }}
    where ordered_on >= current_date - 30
)

(select * from a except select * from b)
union all
(select * from b except select * from a)
