{{ config(
    materialized='incremental',
    incremental_strategy=var('strategy'),
    unique_key='order_id',
    on_schema_change=var('on_schema_change')
) }}

select order_id, cast(amount as integer) as amount, loaded_at
from {{ source('raw', 'orders') }}

{% if is_incremental() %}
where loaded_at > (select max(loaded_at) from {{ this }})
{% endif %}
