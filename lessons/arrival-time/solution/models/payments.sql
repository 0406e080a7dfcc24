{{ config(
    materialized='incremental',
    incremental_strategy='delete+insert',
    unique_key='payment_id'
) }}

select payment_id, amount, loaded_at
from {{ source('raw', 'payments') }}

{% if is_incremental() %}
where loaded_at >= (
    select coalesce(max(loaded_at), timestamp '1970-01-01') from {{ this }}
    where loaded_at <= current_timestamp
)
{% endif %}
