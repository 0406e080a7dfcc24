{{ config(
    materialized='incremental',
    incremental_strategy='append'
) }}

select scan_id, parcel_id, depot, loaded_at
from {{ source('raw', 'scans') }}

{% if is_incremental() %}
where loaded_at > (select max(loaded_at) from {{ this }})
{% endif %}
