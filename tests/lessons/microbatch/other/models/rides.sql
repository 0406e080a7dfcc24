{{ config(
    materialized='incremental',
    incremental_strategy='merge',
    unique_key='ride_id'
) }}

select * from {{ source('raw', 'rides') }}
{% if is_incremental() %}
where started_at >= (select max(started_at) from {{ this }}) - interval 3 day
{% endif %}
