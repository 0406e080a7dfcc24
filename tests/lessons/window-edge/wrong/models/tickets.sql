{{ config(
    materialized='incremental',
    incremental_strategy='delete+insert',
    unique_key='ticket_id'
) }}

select ticket_id, sold_at, amount
from {{ source('raw', 'tickets') }}

{% if is_incremental() %}
where sold_at > (
    select coalesce(max(sold_at), timestamp '1970-01-01') from {{ this }}
) - interval '3 days'
{% endif %}
