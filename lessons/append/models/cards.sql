{{ config(
    materialized='incremental',
    incremental_strategy='append'
) }}

select card_id, plan, updated_at
from {{ source('raw', 'cards') }}

{% if is_incremental() %}
where updated_at > (select max(updated_at) from {{ this }})
{% endif %}
