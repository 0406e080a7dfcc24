{{ config(
    materialized='incremental',
    incremental_strategy='delete+insert',
    unique_key=['order_id', 'item', 'size']
) }}

select order_id, item, size, quantity, loaded_at
from {{ source('raw', 'line_changes') }}

{% if is_incremental() %}
where loaded_at > (select max(loaded_at) from {{ this }})
{% else %}
-- The whole history holds several versions of a line: keep the latest.
qualify row_number() over (partition by order_id, item, size order by loaded_at desc) = 1
{% endif %}
