{{ config(materialized='incremental', unique_key='shipment_id') }}

select shipment_id, try_cast(grams as integer) as grams, _fivetran_synced
from {{ source('raw', 'shipments') }}

{% if is_incremental() %}
where _fivetran_synced > (select max(_fivetran_synced) from {{ this }})
{% endif %}
