{{ config(
    materialized='incremental',
    incremental_strategy='delete+insert',
    unique_key='sale_id'
) }}

select sale_id, sold_on, amount
from {{ source('raw', 'sales') }}

{% if is_incremental() %}
-- The repair covers 30 days of delay, and the week that a sale may wait for it.
{% set days = 37 if var('repair', false) else 5 %}
where sold_on >= (select max(sold_on) from {{ this }}) - interval '{{ days }} days'
{% endif %}
