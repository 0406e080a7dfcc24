{% snapshot product_history %}

{% if var('strategy') == 'timestamp' %}
{{ config(unique_key='product', strategy='timestamp', updated_at='updated_at') }}
{% else %}
{{ config(unique_key='product', strategy='check', check_cols=['price']) }}
{% endif %}

select product, price, updated_at from {{ source('raw', 'products') }}

{% endsnapshot %}
