-- A merge looks for each key as it writes, when the rows of the other run are there.
{{ config(
    materialized='incremental',
    incremental_strategy='merge',
    unique_key='scan_id'
) }}

select scan_id, parcel_id, depot, loaded_at
from {{ source('raw', 'scans') }}

{% if is_incremental() %}
where loaded_at > (select max(loaded_at) from {{ this }})
{% endif %}
