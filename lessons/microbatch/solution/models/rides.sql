{{ config(
    materialized='incremental',
    incremental_strategy='microbatch',
    event_time='started_at',
    begin='2026-06-01',
    batch_size='day',
    lookback=5
) }}

select ride_id, started_at, fare
from {{ source('raw', 'rides') }}
