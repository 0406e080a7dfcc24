select max(loaded_at) from {{ source('raw', 'payments') }}
having max(loaded_at) > now() + interval 1 hour
