sources: [clicks]
faults: [late, tie, "null-value:campaign"]
max_late: 4d
model: |
  {{ config(materialized='incremental', incremental_strategy='merge', unique_key=['click_day', 'campaign']) }}

  with clicks as (
      select * from {{ source('raw', 'clicks') }}
      {% if is_incremental() %}
      where clicked_at >= (
          select date_trunc('day', {{ dbt.dateadd('day', -4, 'max(last_click_at)') }}) from {{ this }}
      )
      {% endif %}
  )

  select
      cast(clicked_at as date) as click_day,
      coalesce(campaign, '(none)') as campaign,
      count(*) as clicks,
      sum(cost_cents) as cost_cents,
      max(clicked_at) as last_click_at
  from clicks
  group by 1, 2
mutants:
  narrow-window: {"-4": "-2"}
  drop-rounding: {"date_trunc('day', {{": "{{", "}}) from": "}} from"}
  finer-rounding: {"date_trunc('day'": "date_trunc('hour'"}
  drop-key-coalesce: {"coalesce(campaign, '(none)') as campaign": "campaign"}
