{{ config(
    materialized='incremental',
    incremental_strategy='delete+insert',
    unique_key='sold_on',
    post_hook="delete from {{ this }} where sold_on not in (select sold_on from {{ source('raw', 'sales') }})"
) }}

select sold_on, category, sum(amount) as revenue, max(loaded_at) as loaded_at
from {{ source('raw', 'sales') }}
{% if is_incremental() %}
{% set recent %}from {{ source('raw', 'sales') }} where loaded_at > (select max(loaded_at) from {{ this }}){% endset %}
where sold_on in (select sold_on {{ recent }} union all select previous_sold_on {{ recent }})
{% endif %}
group by all
