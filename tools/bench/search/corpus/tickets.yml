sources: [ticket_log]
faults: [late, update, backdated, tie, retry]
max_late: 6d
model: |
  {{ config(materialized='incremental', unique_key='ticket_id') }}

  with versions as (
      select
          *,
          row_number() over (partition by ticket_id order by changed_at desc, synced_at desc) as recency
      from {{ source('raw', 'ticket_log') }}
      {% if is_incremental() %}
      where ticket_id in (
          select ticket_id from {{ source('raw', 'ticket_log') }}
          where synced_at >= (select max(synced_at) from {{ this }})
      )
      {% endif %}
  )

  select ticket_id, state, priority, changed_at, synced_at
  from versions
  where recency = 1
mutants:
  rows-for-groups:
    "where ticket_id in (\n        select ticket_id from {{ source('raw', 'ticket_log') }}\n        ": ""
    "}})\n    )\n": "}})\n"
  event-time-for-arrival: {"where synced_at": "where changed_at", "max(synced_at)": "max(changed_at)"}
  add-key-column: {"'ticket_id')": "['ticket_id', 'changed_at'])"}
