format: 1
order: 17
topic: {en: Choosing a window, fr: Choisir une fenêtre}
minutes: 25
requires: [window-edge, drift]
panels: figures controls steps explanation pictures model what-if

quotes:
  mean:
    sql: select round(avg(date_diff('day', sold_on, arrived_on)), 1) from raw.sales
    step: 2
    value: 1.5
  shown:
    sql: select sum(amount) from sales where month(sold_on) = 9
    step: 2
    value: 7295
    currency: EUR
  truth:
    sql: select sum(amount) from raw.sales where month(sold_on) = 9
    step: 2
    value: 9465
    currency: EUR
  missed:
    sql: select count(*) from raw.sales where sale_id not in (select sale_id from sales)
    step: 2
    value: 4
  sales:
    sql: select count(*) from raw.sales
    step: 2
    value: 165
  missed_value:
    sql: select sum(amount) from raw.sales where sale_id not in (select sale_id from sales)
    step: 2
    value: 2170
    currency: EUR
  longest:
    sql: select max(date_diff('day', sold_on, arrived_on)) from raw.sales
    step: 2
    value: 21
  read_narrow:
    rows_read: sales
    step: 2
    value: 20
  read_week:
    rows_read: sales
    step: 2
    vars: {lookback_days: 7}
    value: 47
  missed_week:
    sql: select count(*) from raw.sales where sale_id not in (select sale_id from sales)
    step: 2
    vars: {lookback_days: 7}
    value: 2
  read_wide:
    rows_read: sales
    step: 2
    vars: {lookback_days: 21}
    value: 119
  missed_wide:
    sql: select count(*) from raw.sales where sale_id not in (select sale_id from sales)
    step: 2
    vars: {lookback_days: 21}
    value: 0
  read_repair:
    rows_read: sales
    step: 3
    value: 165
