-- The same cast as the model's: it gives null for text, and for a column that is no longer sent.
select shipment_id
from {{ source('raw', 'shipments') }}
where try_cast(grams as integer) is null
