format: 1
title: Catch every payment
focus: {model: payments, row: "Payment {payment_id}"}

steps:
  - name: Monday's run
    at: 2026-03-09 06:00:00
    sql:
      - create schema raw
      - create table raw.payments (payment_id integer, paid_at timestamp, amount_cents integer, loaded_at timestamp)
      - >-
        insert into raw.payments values
        (1, '2026-03-04 10:00:00', 4000, '2026-03-05 05:00:00'),
        (2, '2026-03-06 12:00:00', 1500, '2026-03-07 05:00:00'),
        (3, '2026-03-07 09:00:00', 3000, '2026-03-08 05:00:00'),
        (4, '2026-03-08 15:00:00', 2500, '2026-03-09 05:00:00')
    dbt: run

  - name: A late payment
    at: 2026-03-10 06:00:00
    sql: insert into raw.payments values (5, '2026-03-05 18:00:00', 6000, '2026-03-10 05:00:00')
    dbt: run

  # The learner does not see this step, and grading plays it: a wider window is not enough.
  - name: A payment from January
    hidden: true
    at: 2026-03-11 06:00:00
    sql: insert into raw.payments values (6, '2026-01-12 08:00:00', 2000, '2026-03-11 05:00:00')
    dbt: run
