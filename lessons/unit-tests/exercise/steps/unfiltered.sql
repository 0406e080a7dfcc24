{{ config(
    materialized='incremental',
    incremental_strategy='merge',
    unique_key='parcel_id'
) }}

select parcel_id, place, scanned_at
from {{ source('raw', 'scans') }}

qualify row_number() over (partition by parcel_id order by scanned_at desc) = 1
