{{ config(
    materialized='incremental',
    incremental_strategy='merge',
    unique_key='ticket_id'
) }}

select t.*
from {{ source('raw', 'tickets') }} as t
{% if is_incremental() %}
cross join (select max(sold_at) as newest from {{ this }}) as w
where w.newest is null or t.sold_at > w.newest - interval 4 day
{% endif %}
