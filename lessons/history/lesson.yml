format: 1
order: 10
topic: {en: History and snapshots, fr: Historique et snapshots}
minutes: 25
requires: [orders]
panels: figures controls steps explanation pictures model tables what-if

quotes:
  shown:
    sql: select sum(amount) from priced_sales
    step: 2
    value: 170
    currency: EUR
  truth:
    sql: select sum(amount) from reference
    step: 2
    value: 140
    currency: EUR
  old_price:
    sql: select price from products where product = 'coffee'
    step: 1
    value: 10
    currency: EUR
  new_price:
    sql: select price from products where product = 'coffee'
    step: 2
    value: 13
    currency: EUR
  changed:
    sql: select max(dbt_valid_from) from product_history where product = 'coffee'
    value: 2026-06-08 00:00:00
  noticed:
    sql: select max(dbt_valid_from) from product_history where product = 'coffee'
    vars: {strategy: check}
    value: 2026-06-08 06:00:00
  missed:
    sql: select sum(amount) from priced_sales
    vars: {prices: history}
    value: 232
    currency: EUR
  final:
    sql: select sum(amount) from priced_sales
    vars: {prices: history, strategy: check}
    value: 252
    currency: EUR
