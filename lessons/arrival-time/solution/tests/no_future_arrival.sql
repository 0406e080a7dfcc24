select * from {{ source('raw', 'payments') }}
where loaded_at > current_timestamp
