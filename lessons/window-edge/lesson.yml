format: 1
order: 2
topic: {en: The window's edge, fr: Le bord de la fenêtre}
minutes: 20
requires: [orders]
panels: default model tables

quotes:
  shown:
    sql: select sum(amount) from tickets
    step: 3
    value: 102
    currency: EUR
  truth:
    sql: select sum(amount) from raw.tickets
    step: 3
    value: 162
    currency: EUR
  watermark:
    sql: select max(sold_at) from tickets
    step: 2
    value: 2026-03-05 20:00:00
  tied:
    sql: select amount from raw.tickets where ticket_id = 4
    value: 24
    currency: EUR
  with_tie:
    sql: select sum(amount) from tickets
    step: 3
    vars: {operator: ">="}
    value: 126
    currency: EUR
  needed:
    sql: >-
      select date_diff('day', sold_at, (select sold_at from raw.tickets where ticket_id = 3))
      from raw.tickets
      where ticket_id = 5
    step: 3
    value: 3
  needed_next:
    sql: select date_diff('day', sold_at, (select max(sold_at) from tickets)) from raw.tickets where ticket_id = 5
    step: 3
    value: 4
  needed_later:
    sql: select date_diff('day', sold_at, (select max(sold_at) from tickets)) from raw.tickets where ticket_id = 5
    step: 4
    value: 5
  unguarded:
    sql: select count(*) from tickets_no_coalesce
    value: 0
  sold:
    sql: select count(*) from raw.tickets
    value: 7
