{{ config(
    materialized='incremental',
    incremental_strategy='delete+insert',
    unique_key='parcel_id'
) }}

select parcel_id, status, scan_id, scanned_at, loaded_at
from {{ source('raw', 'scans') }}

{% if is_incremental() %}
-- Every scan of the parcels that have a new one.
where parcel_id in (
    select parcel_id from {{ source('raw', 'scans') }}
    where loaded_at > (select max(loaded_at) from {{ this }})
)
{% endif %}

qualify row_number() over (partition by parcel_id order by scanned_at desc, scan_id desc) = 1
