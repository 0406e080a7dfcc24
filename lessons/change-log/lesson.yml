format: 1
order: 8
topic: {en: A change log, fr: Un journal de modifications}
minutes: 25
requires: [orders]
panels: default model tables

quotes:
  shown:
    sql: select sum(monthly) from accounts
    step: 2
    value: 70
    currency: EUR
  truth:
    sql: select sum(monthly) from reference
    step: 2
    value: 140
    currency: EUR
  old:
    sql: select cast(changed_at as date) from raw.changes where change_id = 4
    value: 2026-02-03
  current:
    sql: select cast(changed_at as date) from raw.changes where change_id = 5
    value: 2026-02-05
  arrived:
    sql: select cast(loaded_at as date) from raw.changes where change_id = 4
    value: 2026-02-07
  tied_rows:
    sql: select count(*) from accounts where account_id = 2
    vars: {versions: all}
    value: 2
  tied_total:
    sql: select sum(monthly) from accounts
    vars: {versions: all}
    value: 240
    currency: EUR
  final:
    sql: select sum(monthly) from accounts
    vars: {versions: all, order_by: "changed_at desc, change_id desc"}
    value: 210
    currency: EUR
