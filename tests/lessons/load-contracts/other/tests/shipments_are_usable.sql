select *
from {{ source('raw', 'shipments') }}
where not regexp_full_match(coalesce(cast(grams as varchar), ''), '[0-9]+')
