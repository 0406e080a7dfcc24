name: shop

models:
  shop:
    +materialized: incremental
    +unique_key: order_id
