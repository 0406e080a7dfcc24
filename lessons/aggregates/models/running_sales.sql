{{ config(
    materialized='incremental',
    incremental_strategy='delete+insert',
    unique_key='sale_id'
) }}

select sale_id, sum(amount) over (order by sale_id) as total, loaded_at
from {{ source('raw', 'sales') }}

{% if is_incremental() %}
where loaded_at > (select max(loaded_at) from {{ this }})
{% endif %}
