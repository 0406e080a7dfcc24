format: 1
order: 9
topic: {en: Aggregates and grain, fr: Agrégats et granularité}
minutes: 30
requires: [orders]
panels: figures controls steps explanation pictures model what-if

quotes:
  shown:
    sql: select sum(revenue) from daily_sales
    step: 2
    value: 215
    currency: EUR
  truth:
    sql: select sum(amount) from raw.sales
    step: 2
    value: 315
    currency: EUR
  corrected:
    sql: select amount from raw.sales where sale_id = 2
    step: 2
    value: 55
    currency: EUR
  whole_day:
    sql: select sum(amount) from raw.sales where sold_on = '2026-09-01'
    step: 2
    value: 155
    currency: EUR
  moved:
    sql: select amount from raw.sales where sale_id = 4
    value: 70
    currency: EUR
  one_day:
    sql: select sum(revenue) from daily_sales
    vars: {recompute: new_day}
    value: 385
    currency: EUR
  both_days:
    sql: select sum(revenue) from daily_sales
    vars: {recompute: both_days}
    value: 315
    currency: EUR
  stock_shown:
    sql: select sum(units) from stock
    value: 8
  stock_truth:
    sql: select sum(units) from stock
    vars: {stock_key: item_place_day}
    value: 38
