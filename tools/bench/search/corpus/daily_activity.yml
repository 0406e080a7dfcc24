sources: [events]
faults: [late]
max_late: 3d
files:
  models/stg_events.sql: |
    {{ config(materialized='view', event_time='event_at') }}

    select event_id, user_id, event_name, event_at from {{ source('raw', 'events') }}
model: |
  {{ config(
      materialized='incremental',
      incremental_strategy='microbatch',
      event_time='activity_day',
      begin='2025-12-01',
      batch_size='day',
      lookback=4,
  ) }}

  select date_trunc('day', event_at) as activity_day, event_name, count(distinct user_id) as users, count(*) as events
  from {{ ref('stg_events') }}
  group by 1, 2
mutants:
  narrow-window: {"lookback=4": "lookback=3"}
  drop-window: {"    lookback=4,\n": ""}
