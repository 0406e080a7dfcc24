{{ config(materialized='incremental', unique_key='payment_id') }}

select payment_id, paid_at, amount_cents, loaded_at
from {{ source('raw', 'payments') }}

{% if is_incremental() %}
where loaded_at >= (select max(loaded_at) from {{ this }})
{% endif %}
