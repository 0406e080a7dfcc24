sources: [orders]
faults: [late, update, backdated, tie, empty-start]
max_late: 30d
model: |
  {{ config(materialized='incremental', incremental_strategy='merge', unique_key='order_id') }}

  select order_id, customer_id, status, amount, ordered_at, updated_at, _loaded_at
  from {{ source('raw', 'orders') }}
  {% if is_incremental() %}
  where _loaded_at >= (select coalesce(max(_loaded_at), '1900-01-01') from {{ this }})
  {% endif %}
mutants:
  strict-comparison: {">=": ">"}
  event-time-for-arrival: {"where _loaded_at": "where updated_at", "max(_loaded_at)": "max(updated_at)"}
  drop-key: {", unique_key='order_id'": ""}
  drop-watermark-coalesce: {"coalesce(max(_loaded_at), '1900-01-01')": "max(_loaded_at)"}
  add-predicate:
    "'order_id')": "'order_id',\n    incremental_predicates=[\"DBT_INTERNAL_DEST.ordered_at > current_date - interval '90 days'\"])"
