sources: [payments]
faults: [late, tie]
max_late: 8d
model: |
  {{ config(materialized='incremental', incremental_strategy='merge', unique_key='payment_id') }}

  select
      payment_id,
      wallet_id,
      paid_at,
      loaded_at,
      row_number() over wallet as payment_number,
      sum(cents) over wallet as balance_cents
  from {{ source('raw', 'payments') }}
  {% if is_incremental() %}
  where wallet_id in (
      select wallet_id from {{ source('raw', 'payments') }}
      where loaded_at >= (select max(loaded_at) from {{ this }})
  )
  {% endif %}
  window wallet as (partition by wallet_id order by paid_at, payment_id)
mutants:
  rows-for-groups:
    "where wallet_id in (\n    select wallet_id from {{ source('raw', 'payments') }}\n    ": ""
    "}})\n)\n": "}})\n"
  event-time-for-arrival: {"where loaded_at": "where paid_at", "max(loaded_at)": "max(paid_at)"}
