{{ config(materialized='incremental', unique_key='payment_id') }}

select payment_id, paid_at, amount_cents, loaded_at
from {{ source('raw', 'payments') }}

{% if is_incremental() %}
where paid_at > (select max(paid_at) from {{ this }})
{% endif %}
