sources: [sales]
faults: [late, tie]
max_late: 2d
model: |
  {{ config(materialized='incremental', unique_key='sale_date') }}

  with daily as (
      select sale_date, sum(cents) as cents
      from {{ source('raw', 'sales') }}
      {% if is_incremental() %}
      -- The days to write, and the six before them.
      where sale_date >= (select max(sale_date) from {{ this }}) - interval 8 day
      {% endif %}
      group by sale_date
  ),

  rolling as (
      select
          sale_date,
          cents,
          sum(cents) over (order by sale_date range between interval 6 day preceding and current row) as cents_7d
      from daily
  )

  select * from rolling
  {% if is_incremental() %}
  where sale_date >= (select max(sale_date) from {{ this }}) - interval 2 day
  {% endif %}
mutants:
  narrow-window/read: {"8 day": "6 day"}
  narrow-window/write: {"2 day": "1 day"}
  drop-write-filter:
    "rolling\n{% if is_incremental() %}\nwhere sale_date >= (select max(sale_date) from {{ this }}) - interval 2 day\n{% endif %}": "rolling"
