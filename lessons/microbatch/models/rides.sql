{{ config(
    materialized='incremental',
    incremental_strategy='microbatch',
    event_time='started_at',
    begin='2026-06-01',
    batch_size='day',
    lookback=var('lookback'),
    on_schema_change='append_new_columns'
) }}

-- No filter to write: dbt runs this once for each day, on that day's rows of the source.
select ride_id, started_at, fare
from {{ source('raw', 'rides') }}
