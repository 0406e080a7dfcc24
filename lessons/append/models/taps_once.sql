{{ config(materialized='view') }}

select * from {{ ref('taps') }}
qualify row_number() over (partition by tap_id order by loaded_at) = 1
