select payment_id
from {{ source('raw', 'payments') }} as s
full join {{ ref('payments') }} as t using (payment_id)
where s.amount is distinct from t.amount
