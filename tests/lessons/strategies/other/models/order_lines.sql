{{ config(materialized='incremental', incremental_strategy='delete+insert', unique_key='order_id') }}

select order_id, item, size, arg_max(quantity, loaded_at) as quantity, max(loaded_at) as loaded_at
from {{ source('raw', 'line_changes') }}
{% if is_incremental() %}
where order_id in (
    select order_id from {{ source('raw', 'line_changes') }}
    where loaded_at > (select max(loaded_at) from {{ this }})
)
{% endif %}
group by order_id, item, size
