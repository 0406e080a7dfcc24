{{ config(
    materialized='incremental',
    incremental_strategy='delete+insert',
    unique_key=['sold_on', 'category']
) }}

select sold_on, category, sum(amount) as revenue, max(loaded_at) as loaded_at
from {{ source('raw', 'sales') }}

{% if is_incremental() %}
where sold_on in (
    select sold_on from {{ source('raw', 'sales') }} where loaded_at > (select max(loaded_at) from {{ this }})
)
{% endif %}

group by sold_on, category
