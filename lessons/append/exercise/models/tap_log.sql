{{ config(
    materialized='incremental',
    incremental_strategy='append'
) }}

select tap_id, tapped_at, fare, loaded_at
from {{ source('raw', 'taps') }}

{% if is_incremental() %}
where tapped_at > (select max(tapped_at) from {{ this }}) - interval '2 days'
{% endif %}
