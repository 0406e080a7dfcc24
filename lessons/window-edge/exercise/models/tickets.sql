{{ config(
    materialized='incremental',
    incremental_strategy='append'
) }}

select ticket_id, sold_at, amount
from {{ source('raw', 'tickets') }}

{% if is_incremental() %}
where sold_at > (select max(sold_at) from {{ this }})
{% endif %}
