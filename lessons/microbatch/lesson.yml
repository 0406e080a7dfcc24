format: 1
order: 11
topic: {en: Microbatch, fr: La stratégie microbatch}
minutes: 25
requires: [window-edge]
panels: figures controls steps commands explanation pictures model what-if

quotes:
  shown:
    sql: select count(*) from rides
    step: 2
    value: 7
  truth:
    sql: select count(*) from raw.rides
    step: 2
    value: 17
  last_run:
    sql: select current_date
    step: 1
    value: 2026-06-02
  next_run:
    sql: select current_date
    step: 2
    value: 2026-06-08
  gap:
    sql: >-
      select date_diff('day', min(started_at), current_date)
      from raw.rides
      where ride_id not in (select ride_id from rides)
    step: 2
    value: 5
  without_km:
    sql: select count(*) from rides where km is null
    step: 4
    value: 12
  filled:
    sql: select count(*) from rides where km is null
    step: 5
    value: 0
