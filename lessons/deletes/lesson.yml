format: 1
order: 4
topic: {en: Deletes, fr: Les suppressions}
minutes: 25
requires: [orders]
panels: figures controls steps explanation pictures rows model what-if

quotes:
  shown:
    sql: select sum(amount) from bookings where status = 'confirmed'
    step: 2
    value: 1000
    currency: EUR
  truth:
    sql: select sum(amount) from reference where status = 'confirmed'
    step: 2
    value: 760
    currency: EUR
  cancelled:
    sql: select amount from reference where booking_id = 3
    value: 240
    currency: EUR
  email:
    sql: select email from bookings where booking_id = 4
    step: 3
    vars: {cancellations: flagged}
    value: guest4@example.com
  kept:
    sql: select sum(amount) from bookings where status = 'confirmed'
    vars: {cancellations: flagged, deletes: followed}
    value: 790
    currency: EUR
  refreshed:
    sql: select sum(amount) from full_refresh.bookings where status = 'confirmed'
    vars: {cancellations: flagged, deletes: followed}
    value: 340
    currency: EUR
  expired:
    sql: select count(*) from reference where booking_id not in (select booking_id from raw.bookings)
    value: 2
