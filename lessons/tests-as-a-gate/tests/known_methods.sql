select *
from {{ source('raw', 'payments') if var('tested') == 'source' else ref('payments') }}
where method not in ('card', 'transfer')
