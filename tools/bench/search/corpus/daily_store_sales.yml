sources: [sales]
faults: [late, tie]
max_late: 7d
model: |
  {{ config(materialized='incremental', unique_key=['sale_date', 'store']) }}

  select sale_date, store, count(*) as sales, sum(cents) as cents
  from {{ source('raw', 'sales') }}
  {% if is_incremental() %}
  where sale_date >= (select max(sale_date) - 7 from {{ this }})
  {% endif %}
  group by 1, 2
mutants:
  narrow-window: {"- 7": "- 5"}
  strict-comparison: {">=": ">"}
  drop-key: {", unique_key=['sale_date', 'store']": ""}
  drop-key-column: {"['sale_date', 'store']": "['store']"}
