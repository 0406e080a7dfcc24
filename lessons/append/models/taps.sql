{{ config(
    materialized='incremental',
    incremental_strategy='append',
    unique_key='tap_id'
) }}

select tap_id, tapped_at, fare, loaded_at
from {{ source('raw', 'taps') }}

{% if is_incremental() %}
  {% if var('filter') in ['loaded_at', 'tapped_at'] %}
where {{ var('filter') }} > (select max({{ var('filter') }}) from {{ this }})
  {% elif var('filter') == 'lookback' %}
where tapped_at > (select max(tapped_at) from {{ this }}) - interval '2 days'
  {% elif var('filter') == 'new_ids' %}
where tap_id not in (select tap_id from {{ this }})
  {% endif %}
{% endif %}

-- Each tap once, within this batch.
qualify row_number() over (partition by tap_id order by loaded_at) = 1
