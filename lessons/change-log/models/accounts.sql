{{ config(
    materialized='incremental',
    incremental_strategy='delete+insert',
    unique_key='account_id'
) }}

with arrived as (
    select * from {{ source('raw', 'changes') }}
    {% if is_incremental() %}
    where loaded_at > (select max(loaded_at) from {{ this }})
    {% endif %}
)

select account_id, plan, monthly, changed_at, loaded_at
{% if var('versions') == 'batch' %}
from arrived
{% else %}
from {{ source('raw', 'changes') }}
where account_id in (select account_id from arrived)
{% endif %}
qualify rank() over (partition by account_id order by {{ var('order_by') }}) = 1
