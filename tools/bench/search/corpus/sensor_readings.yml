sources: [readings]
faults: [late, tie]
max_late: 1h
run_every: 15m
model: |
  {{ config(materialized='incremental', incremental_strategy='merge', unique_key=['reading_id']) }}

  {% if is_incremental() %}
  with watermark as (
      select max(measured_at) - interval 1 hour as since from {{ this }}
  )
  {% endif %}

  select reading_id, sensor, millivolts, measured_at
  from {{ source('raw', 'readings') }}
  {% if is_incremental() %}
  where measured_at >= (select since from watermark)
  {% endif %}
mutants:
  narrow-window: {"1 hour": "45 minute"}
  flip-sign: {"- interval": "+ interval"}
  append-for-merge: {"'merge'": "'append'"}
