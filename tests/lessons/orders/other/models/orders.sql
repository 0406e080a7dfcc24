{{ config(materialized='incremental', incremental_strategy='merge', unique_key=['order_id']) }}

with arrived as (
    select o.*
    from {{ source('raw', 'orders') }} as o
    {% if is_incremental() %}
    cross join (select max(ingested_at) as watermark from {{ this }}) as w
    where o.ingested_at >= w.watermark - interval 2 day
    {% endif %}
)

select * from arrived
