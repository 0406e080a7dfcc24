sources: [orders]
faults: [late, update, backdated, tie]
max_late: 14d
model: |
  {{ config(materialized='incremental', incremental_strategy='delete+insert', unique_key='order_date') }}

  select
      ordered_at::date as order_date,
      count(*) as orders,
      sum(case when status = 'returned' then 0 else amount end) as revenue,
      max(updated_at) as last_updated_at,
      max(_loaded_at) as last_loaded_at
  from {{ source('raw', 'orders') }}
  {% if is_incremental() %}
  where ordered_at::date in (
      select ordered_at::date from {{ source('raw', 'orders') }}
      where _loaded_at >= (select max(last_loaded_at) from {{ this }})
  )
  {% endif %}
  group by 1
mutants:
  strict-comparison: {">=": ">"}
  event-time-for-arrival: {"where _loaded_at": "where updated_at", "max(last_loaded_at)": "max(last_updated_at)"}
  rows-for-groups:
    "where ordered_at::date in (\n    select ordered_at::date from {{ source('raw', 'orders') }}\n    ": ""
    "}})\n)\n": "}})\n"
