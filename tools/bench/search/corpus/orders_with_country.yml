sources: [customers, orders]
faults: [late, update, backdated, tie]
max_late: 10d
model: |
  {{ config(materialized='incremental', incremental_strategy='merge', unique_key='order_id') }}

  select
      o.order_id,
      o.amount,
      o.ordered_at,
      c.country,
      o._loaded_at as order_loaded_at,
      c._loaded_at as customer_loaded_at
  from {{ source('raw', 'orders') }} o
  left join {{ source('raw', 'customers') }} c on c.customer_id = o.customer_id
  {% if is_incremental() %}
  where o._loaded_at >= (select max(order_loaded_at) from {{ this }})
     or c._loaded_at >= (select coalesce(max(customer_loaded_at), timestamp '1970-01-01') from {{ this }})
  {% endif %}
mutants:
  filter-one-side:
    "   or c._loaded_at >= (select coalesce(max(customer_loaded_at), timestamp '1970-01-01') from {{ this }})\n": ""
  and-for-or: {"   or c.": "  and c."}
  event-time-for-arrival: {"where o._loaded_at": "where o.ordered_at", "max(order_loaded_at)": "max(ordered_at)"}
