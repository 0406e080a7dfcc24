{{ config(
    materialized='incremental',
    incremental_strategy='merge',
    unique_key='product'
) }}

select product, price from {{ source('raw', 'products') }}
