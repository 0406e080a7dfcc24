format: 1
order: 12
topic: {en: Schema change, fr: Changement de schéma}
minutes: 25
requires: [strategies]
panels: figures controls steps pictures model checks what-if

quotes:
  shown: {sql: select sum(amount) from added where channel = 'web', step: 2, value: 20, currency: EUR}
  truth: {sql: select sum(amount) from full_refresh.added where channel = 'web', step: 2, value: 180, currency: EUR}
  exact: {sql: select amount from raw.orders where order_id = 4, step: 2, value: 8.75, currency: EUR}
  rounded: {sql: select amount from retyped where order_id = 4, step: 2, value: 9, currency: EUR}
