{{ config(materialized='view') }}

select tap_id, tapped_at, fare, loaded_at
from {{ ref('tap_log') }}
