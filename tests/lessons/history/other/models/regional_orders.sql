select o.order_id, c.region
from {{ source('raw', 'orders') }} as o
asof join {{ ref('customer_history') }} as c on c.customer_id = o.customer_id and o.ordered_at >= c.updated_at
