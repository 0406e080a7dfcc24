format: 1
order: 1
topic: {en: "Filter, key and strategy", fr: "Filtre, clé et stratégie"}
minutes: 25

quotes:
  shown:
    sql: select sum(amount_cents) * 0.01 from orders_unsafe where not is_deleted
    step: 2
    value: 170
    currency: EUR
  truth:
    sql: select sum(amount_cents) * 0.01 from reference where not is_deleted
    step: 2
    value: 250
    currency: EUR
  late_amount:
    sql: select amount_cents * 0.01 from raw_orders where order_id = 4
    value: 80
    currency: EUR
  late_changed:
    sql: select cast(source_updated_at as date) from raw_orders where order_id = 4
    value: 2026-10-02
  late_arrived:
    sql: select cast(ingested_at as date) from raw_orders where order_id = 4
    value: 2026-10-19
  cutoff:
    sql: select cast(max(source_updated_at) - interval '2 days' as date) from orders_unsafe
    step: 1
    value: 2026-10-16
  on_arrival:
    sql: select sum(amount_cents) * 0.01 from orders_unsafe where not is_deleted
    step: 2
    vars: {filter_column: ingested_at}
    value: 250
    currency: EUR
  on_order_date:
    sql: select sum(amount_cents) * 0.01 from orders_unsafe where not is_deleted
    step: 2
    vars: {filter_column: order_date}
    value: 150
    currency: EUR
  days_behind:
    sql: >-
      select date_diff('day', min(source_updated_at), timestamp '2026-10-18 08:00:00')
      from raw_orders where order_id = 4
    value: 16
