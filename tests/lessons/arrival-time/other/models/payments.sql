{{ config(
    materialized='incremental',
    incremental_strategy='delete+insert',
    unique_key='payment_id'
) }}

select payment_id, amount, loaded_at
from {{ source('raw', 'payments') }}

{% if is_incremental() %}
where loaded_at >= (select max(case when loaded_at < now() then loaded_at end) from {{ this }}) - interval 1 day
{% endif %}
