{{ config(incremental_strategy='merge', on_schema_change='append_new_columns') }}

select * from {{ source('raw', 'orders') }}
{% if is_incremental() %} where loaded_at >= (select max(loaded_at) from {{ this }}) {% endif %}
