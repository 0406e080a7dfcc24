{{ config(materialized='table') }}

select tap_id, min(fare) as fare, min(loaded_at) as loaded_at
from {{ ref('tap_log') }}
group by 1
