{{ config(
    materialized='incremental',
    incremental_strategy='delete+insert',
    unique_key='sale_id'
) }}

select sale_id, sold_on, amount
from {{ source('raw', 'sales') }}

{% if is_incremental() %}
{% set days = 30 if var('repair', false) else 5 %}
where sold_on >= (select max(sold_on) from {{ this }}) - interval '{{ days }} days'
{% endif %}
