{{ config(enabled=var('guard') == 'source_test') }}

select order_id
from {{ source('raw', 'orders') }}
where try_cast(amount as integer) is null
