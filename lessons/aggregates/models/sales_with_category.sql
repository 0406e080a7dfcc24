{{ config(
    materialized='incremental',
    incremental_strategy='delete+insert',
    unique_key='sale_id'
) }}

select sales.sale_id, items.category, sales.loaded_at
from {{ source('raw', 'sales') }} as sales
join {{ source('raw', 'items') }} as items on items.item = sales.item

{% if is_incremental() %}
where sales.loaded_at > (select max(loaded_at) from {{ this }})
{% endif %}
