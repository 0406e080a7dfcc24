{{ config(
    materialized='incremental',
    incremental_strategy='delete+insert',
    unique_key='payment_id'
) }}

select payment_id, method, amount, loaded_at
from {{ source('raw', 'payments') }}

{% if is_incremental() %}
where loaded_at >= (select max(loaded_at) from {{ this }})
{% endif %}
