{{ config(materialized='table') }}

select id, day, amount, loaded_at
from {{ source('raw', 'orders') }}
