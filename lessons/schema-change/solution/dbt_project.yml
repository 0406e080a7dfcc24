name: shop

models:
  shop:
    +materialized: incremental
    +unique_key: order_id
    landing:
      # sync_all_columns would drop a column, and its data, as soon as the source does.
      +on_schema_change: append_new_columns
    finance:
      +on_schema_change: fail
