format: 1
order: 7
topic: {en: Two runs at once, fr: Deux exécutions à la fois}
minutes: 15
requires: [strategies]
panels: figures controls steps pictures explanation model checks what-if

quotes:
  shown: {sql: select sum(amount) from payments, step: 2, value: 285, currency: EUR}
  truth: {sql: select sum(amount) from raw.payments, step: 2, value: 205, currency: EUR}
  watermark: {sql: select max(loaded_at) from payments, step: 1, value: "2026-10-19 07:50:00"}
  copies: {sql: select count(*) - count(distinct payment_id) from payments, step: 3, value: 2}
