{{ config(materialized='incremental', incremental_strategy='delete+insert', unique_key=['scan_id']) }}

select *
from {{ source('raw', 'scans') }}
{% if is_incremental() %}
where loaded_at >= (select max(loaded_at) from {{ this }})
{% endif %}
