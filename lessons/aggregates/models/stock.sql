{{ config(
    materialized='incremental',
    incremental_strategy='delete+insert',
    unique_key=var('stock_key').split('_')
) }}

select item, place, day, units, loaded_at
from {{ source('raw', 'stock') }}

{% if is_incremental() %}
where loaded_at > (select max(loaded_at) from {{ this }})
{% endif %}
