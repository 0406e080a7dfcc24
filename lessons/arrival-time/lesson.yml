format: 1
order: 3
topic: {en: Arrival time is a promise, fr: La date d’arrivée est une promesse}
minutes: 25
requires: [window-edge]
panels: default model tables

quotes:
  shown:
    sql: select sum(amount) from payments
    step: 2
    value: 230
    currency: EUR
  truth:
    sql: select sum(amount) from raw.payments
    step: 2
    value: 290
    currency: EUR
  before:
    sql: select amount from raw.payments where payment_id = 1
    step: 1
    value: 40
    currency: EUR
  after:
    sql: select amount from raw.payments where payment_id = 1
    step: 2
    value: 100
    currency: EUR
  kept:
    sql: select cast(loaded_at as date) from raw.payments where payment_id = 1
    step: 2
    value: 2026-04-01
  true_day:
    sql: select current_date
    step: 3
    value: 2026-04-05
  future:
    sql: select cast(max(loaded_at) as date) from payments
    value: 2026-05-04
  refreshed:
    sql: select cast(max(loaded_at) as date) from full_refresh.payments
    value: 2026-05-04
  frozen:
    sql: select count(*) from raw.payments where payment_id not in (select payment_id from payments)
    value: 2
