select payment_id, amount from {{ source('raw', 'payments') }}
except
select payment_id, amount from {{ ref('payments') }}
