{{ config(
    materialized='incremental',
    incremental_strategy='delete+insert',
    unique_key='sold_on'
) }}

with changed as (
    select * from {{ source('raw', 'sales') }}
    {% if is_incremental() %}
    where loaded_at > (select max(loaded_at) from {{ this }})
    {% endif %}
)

select sold_on, sum(amount) as revenue, max(loaded_at) as loaded_at
{% if var('recompute') == 'changed_rows' %}
from changed
{% else %}
from {{ source('raw', 'sales') }}
where sold_on in (select sold_on from changed)
  {% if var('recompute') == 'both_days' %}
   or sold_on in (select previous_sold_on from changed)
  {% endif %}
{% endif %}
group by sold_on
