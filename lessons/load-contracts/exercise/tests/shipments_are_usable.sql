-- The test fails if this query gives a row.
select shipment_id
from {{ source('raw', 'shipments') }}
where shipment_id is null
