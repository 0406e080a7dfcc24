{{ config(materialized='view') }}

select tap_id, tapped_at, fare, loaded_at
from {{ ref('tap_log') }}
qualify row_number() over (partition by tap_id order by loaded_at) = 1
