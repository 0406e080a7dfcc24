{{ config(
    materialized='incremental',
    incremental_strategy='delete+insert',
    unique_key='sale_id'
) }}

select sale_id, sold_on, amount
from {{ source('raw', 'sales') }}

{% if is_incremental() %}
where sold_on >= (select max(sold_on) from {{ this }}) - interval '2 days'
{% endif %}
