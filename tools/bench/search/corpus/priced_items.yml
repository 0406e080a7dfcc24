sources: [products, order_items]
faults: [late]
max_late: 5d
model: |
  {{ config(materialized='incremental', unique_key='item_id') }}

  with items as (
      select * from {{ source('raw', 'order_items') }}
  ),

  products as (
      select * from {{ source('raw', 'products') }}
  ),

  final as (
      select
          items.item_id,
          items.product_id,
          items.quantity * products.price_cents as line_cents,
          greatest(items.ingested_at, products.ingested_at) as ingested_at
      from items
      inner join products on items.product_id = products.product_id
  )

  select * from final
  {% if is_incremental() %}
  where ingested_at > (select coalesce(max(ingested_at), '2000-01-01'::timestamp) from {{ this }})
  {% endif %}
mutants:
  filter-one-side: {"greatest(items.ingested_at, products.ingested_at) as ingested_at": "items.ingested_at"}
  min-for-max: {"greatest(": "least("}
