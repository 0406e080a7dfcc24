{{ config(
    materialized='incremental',
    incremental_strategy='merge',
    unique_key='parcel_id'
) }}

with candidates as (
    select parcel_id, status, scan_id, scanned_at, loaded_at from {{ source('raw', 'scans') }}
    {% if is_incremental() %}
    where loaded_at >= (select max(loaded_at) from {{ this }})
    union all
    select parcel_id, status, scan_id, scanned_at, loaded_at from {{ this }}
    {% endif %}
)

select distinct on (parcel_id) * from candidates
order by parcel_id, scanned_at desc, scan_id desc
