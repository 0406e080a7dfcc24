{{ config(
    materialized='incremental',
    incremental_strategy='delete+insert',
    unique_key='parcel_id'
) }}

select parcel_id, status, scan_id, scanned_at, loaded_at
from {{ source('raw', 'scans') }}

{% if is_incremental() %}
where loaded_at > (select max(loaded_at) from {{ this }})
{% endif %}

qualify rank() over (partition by parcel_id order by scanned_at desc) = 1
