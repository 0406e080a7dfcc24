format: 1
order: 16
topic: {en: Contracts at load, fr: Contrats au chargement}
minutes: 30
requires: [schema-change]
panels: figures controls steps commands pictures model checks what-if

quotes:
  shown: {sql: select sum(amount) from orders, step: 3, value: 392, currency: EUR}
  truth: {sql: select sum(amount) from reference, step: 3, value: 482, currency: EUR}
  paused: {sql: select sum(amount) from orders, step: 3, vars: {loader: airbyte_stop}, value: 140, currency: EUR}
  approved_nulls:
    sql: select count(*) from orders where amount is null
    step: 4
    vars: {loader: airbyte_stop}
    value: 3
