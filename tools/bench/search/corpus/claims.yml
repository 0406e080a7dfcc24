sources: [claims]
faults: [late, tie]
max_late: 365d
run_every: 7d
vars: {claims_lookback_days: 365}
model: |
  {{ config(materialized='incremental', incremental_strategy='merge', unique_key='claim_id') }}

  select claim_id, billed, service_date, year(service_date) as service_year
  from {{ source('raw', 'claims') }}
  {% if is_incremental() %}
  where service_date >= (select max(service_date) from {{ this }}) - to_days({{ var('claims_lookback_days') }})
  {% endif %}
mutants:
  narrow-window: {"claims_lookback_days: 365": "claims_lookback_days: 330"}
  wrong-unit: {"to_days(": "to_hours("}
  period-for-window:
    "(select max(service_date) from {{ this }}) - to_days({{ var('claims_lookback_days') }})": "(select date_trunc('year', max(service_date)) from {{ this }})"
