format: 1
order: 15
topic: {en: Drift, fr: La dérive}
minutes: 25
requires: [window-edge, tests-as-a-gate]
panels: figures controls steps explanation pictures tables model what-if

quotes:
  found:
    sql: select coalesce(sum(count), 0) from comparison where in_a <> in_b
    step: 2
    value: 0
  missing:
    sql: select count(*) from raw.orders where order_id not in (select order_id from orders)
    step: 2
    value: 1
  missing_later:
    sql: select count(*) from raw.orders where order_id not in (select order_id from orders)
    value: 4
  found_later:
    sql: select sum(count) from comparison where in_a <> in_b
    vars: {compared_days: 14}
    value: 4
  clean_rows:
    sql: select count(*) from comparison
    step: 1
    value: 1
  early_delay:
    sql: select max(date_diff('day', ordered_on, arrived_on)) from raw.orders where arrived_on < '2026-11-08'
    value: 2
  late_delay:
    sql: select max(date_diff('day', ordered_on, arrived_on)) from raw.orders
    value: 9
