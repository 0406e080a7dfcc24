{{ config(materialized='table') }}

select orders.order_id, orders.ordered_at, customers.region
from {{ source('raw', 'orders') }} as orders
join {{ ref('customer_history') }} as customers
  on customers.customer_id = orders.customer_id
 and orders.ordered_at between customers.dbt_valid_from and coalesce(customers.dbt_valid_to, timestamp '9999-01-01')
