select * from {{ ref('payments') }}
where false
