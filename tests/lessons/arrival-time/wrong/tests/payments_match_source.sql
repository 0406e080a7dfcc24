select sum(amount) from {{ source('raw', 'payments') }}
except
select sum(amount) from {{ ref('payments') }}
