format: 1
order: 5
topic: {en: Five strategies, fr: Cinq stratégies}
minutes: 25
requires: [orders]
panels: figures controls steps pictures model checks what-if

quotes:
  truth: {sql: select sum(amount) from raw.orders, step: 2, value: 380, currency: EUR}
  appended: {sql: select sum(amount) from by_append, step: 2, value: 580, currency: EUR}
  overwritten: {sql: select sum(amount) from by_overwrite, step: 2, value: 350, currency: EUR}
  appended_days: {sql: select sum(amount) from by_append, step: 2, vars: {batch: whole_days}, value: 610, currency: EUR}
  batch_rows: {rows_read: by_append, step: 2, value: 2}
  table_rows: {rows_read: by_table, step: 2, value: 5}
