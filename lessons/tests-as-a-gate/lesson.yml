format: 1
order: 13
topic: {en: Tests as a gate, fr: Les tests comme barrière}
minutes: 20
requires: [orders]
panels: figures controls steps commands explanation pictures model what-if

quotes:
  shown:
    sql: select sum(amount) from payments
    step: 2
    value: 1180
    currency: EUR
  truth:
    sql: select sum(amount) from reference
    step: 2
    value: 180
    currency: EUR
  bad:
    sql: select amount from raw.payments where method = 'test'
    step: 2
    value: 1000
    currency: EUR
  report:
    sql: select revenue from revenue
    step: 2
    value: 180
    currency: EUR
  still:
    sql: select sum(amount) from payments
    step: 3
    value: 1300
    currency: EUR
  stuck:
    sql: select revenue from revenue
    step: 3
    value: 180
    currency: EUR
  gated:
    sql: select sum(amount) from payments
    step: 3
    vars: {tested: source}
    value: 300
    currency: EUR
