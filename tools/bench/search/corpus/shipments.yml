sources: [shipments]
faults: [late]
max_late: 10d
model: |
  {{ config(
      materialized='incremental',
      incremental_strategy='merge',
      unique_key='shipment_id',
      incremental_predicates=["DBT_INTERNAL_DEST.shipped_at >= current_date - interval '1 month'"]
  ) }}

  select shipment_id, upper(carrier) as carrier, grams, shipped_at
  from {{ source('raw', 'shipments') }}
  {% if is_incremental() %}
  where shipped_at >= current_date - interval '2 weeks'
  {% endif %}
mutants:
  narrow-window: {"'2 weeks'": "'1 week'"}
  narrow-predicate: {"'1 month'": "'12 days'"}
  widen-window: {"'2 weeks'": "'6 weeks'"}
