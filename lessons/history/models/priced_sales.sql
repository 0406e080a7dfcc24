{{ config(materialized='table') }}

select sales.sale_id, sales.product, sales.sold_at, sales.quantity * prices.price as amount
from {{ source('raw', 'sales') }} as sales

{% if var('prices') == 'current' %}
join {{ ref('products') }} as prices
  on prices.product = sales.product
{% else %}
join {{ ref('product_history') }} as prices
  on prices.product = sales.product
 and sales.sold_at >= prices.dbt_valid_from
 and sales.sold_at < coalesce(prices.dbt_valid_to, timestamp '9999-01-01')
{% endif %}
