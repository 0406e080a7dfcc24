{{ config(
    materialized='incremental',
    incremental_strategy='merge',
    unique_key=['tap_id', 'loaded_at']
) }}

select * from {{ source('raw', 'taps') }}
{% if is_incremental() %}
where loaded_at >= (select max(loaded_at) from {{ this }})
{% endif %}
