{{ config(materialized='table') }}

select orders.order_id, orders.ordered_at, customers.region
from {{ source('raw', 'orders') }} as orders
join {{ ref('customer_history') }} as customers
  on customers.customer_id = orders.customer_id
 and customers.dbt_valid_to is null
