sources: [invoices]
faults: [late, tie]
max_late: 45d
model: |
  {{ config(materialized='incremental', incremental_strategy='delete+insert', unique_key='invoice_month') }}

  select
      date_trunc('month', issued_at) as invoice_month,
      currency,
      sum(total) as billed,
      max(issued_at) as last_issued_at
  from {{ source('raw', 'invoices') }}
  {% if is_incremental() %}
  where issued_at >= date_trunc('month', (select max(last_issued_at) from {{ this }}) - interval '2 months')
  {% endif %}
  group by all
mutants:
  narrow-window: {"'2 months'": "'1 month'"}
  drop-rounding: {"date_trunc('month', (select": "(select", "'2 months')": "'2 months'"}
  finer-rounding: {">= date_trunc('month'": ">= date_trunc('week'"}
