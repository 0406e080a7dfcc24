name: shop

models:
  shop:
    +materialized: incremental
    +unique_key: order_id
    +on_schema_change: sync_all_columns
