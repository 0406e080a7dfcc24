sources: [events]
faults: [late, future, outage]
max_late: 5d
model: |
  {{ config(materialized='incremental', incremental_strategy='append') }}

  select * from {{ source('raw', 'events') }}
  {% if is_incremental() %}
    where received_at > (select max(received_at) from {{ this }})
  {% endif %}
mutants:
  loose-comparison: {"received_at >": "received_at >="}
  event-time-for-arrival: {"where received_at": "where event_at", "max(received_at)": "max(event_at)"}
  mix-clocks: {"max(received_at)": "max(event_at)"}
