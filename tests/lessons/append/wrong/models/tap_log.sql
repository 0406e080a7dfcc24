{{ config(
    materialized='incremental',
    incremental_strategy='append'
) }}

select tap_id, tapped_at, fare, loaded_at
from {{ source('raw', 'taps') }}

{% if is_incremental() %}
-- With >=, each run would append the last delivery again.
where loaded_at > (select coalesce(max(loaded_at), timestamp '1970-01-01') from {{ this }})
{% endif %}
