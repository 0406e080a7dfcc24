{{ config(
    materialized='incremental',
    incremental_strategy='microbatch',
    event_time='day',
    batch_size='day',
    begin='2026-10-15',
    lookback=2
) }}

-- dbt adds the filter itself, one day at a time.
select id, day, amount, loaded_at
from {{ source('raw', 'orders') }}
