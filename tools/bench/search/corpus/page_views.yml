sources: [page_views]
faults: [late, tie, outage]
max_late: 36h
run_every: 6h
files:
  models/stg_page_views.sql: |
    select id as view_id, lower(url) as path, ts as viewed_at
    from {{ source('raw', 'page_views') }}
model: |
  {{ config(materialized='incremental', incremental_strategy='append') }}

  select v.view_id, v.path, v.viewed_at
  from {{ ref('stg_page_views') }} v
  {% if is_incremental() %}
  where v.viewed_at >= (select max(viewed_at) from {{ this }}) - interval 36 hour
    and not exists (select 1 from {{ this }} seen where seen.view_id = v.view_id)
  {% endif %}
mutants:
  narrow-window: {"36 hour": "24 hour"}
  drop-anti-join: {"  and not exists (select 1 from {{ this }} seen where seen.view_id = v.view_id)\n": ""}
  clock-for-watermark: {"(select max(viewed_at) from {{ this }})": "current_timestamp"}
