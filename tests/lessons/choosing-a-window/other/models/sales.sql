{{ config(
    materialized='incremental',
    incremental_strategy='merge',
    unique_key='sale_id'
) }}

select * from {{ source('raw', 'sales') }}
{% if is_incremental() and var('repair', false) %}
where sold_on >= current_date - 45
{% elif is_incremental() %}
where sold_on >= current_date - 7
{% endif %}
