{{ config(
    materialized='incremental',
    incremental_strategy='delete+insert',
    unique_key='parcel_id'
) }}

select parcel_id, arg_max(place, scanned_at) as place, max(scanned_at) as scanned_at
from {{ source('raw', 'scans') }} as scans

{% if is_incremental() %}
where scans.scanned_at >= (select max(scanned_at) from {{ this }})
{% endif %}

group by parcel_id
