{{ config(materialized='view') }}

select distinct tap_id, tapped_at, fare, loaded_at
from {{ ref('tap_log') }}
