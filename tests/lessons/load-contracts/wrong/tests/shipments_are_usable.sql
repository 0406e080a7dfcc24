select shipment_id
from {{ source('raw', 'shipments') }}
where grams is null
