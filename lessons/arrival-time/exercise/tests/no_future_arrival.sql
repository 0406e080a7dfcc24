select * from {{ source('raw', 'payments') }}
where false
