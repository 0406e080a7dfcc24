{{ config(
    materialized='incremental',
    incremental_strategy='delete+insert',
    unique_key=['order_id', 'item', 'size_key']
) }}

select
    order_id, item, size, quantity, loaded_at,
    -- No part of a key may be null.
    coalesce(size, '') as size_key
from {{ source('raw', 'line_changes') }}

{% if is_incremental() %}
where loaded_at > (select max(loaded_at) from {{ this }})
{% endif %}

-- The strategy writes every row of the batch, so the batch must hold each key once.
qualify row_number() over (partition by order_id, item, size order by loaded_at desc) = 1
