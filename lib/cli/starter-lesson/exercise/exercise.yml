format: 1
task: Change the model so that `payments` holds every payment, however late. Do not read the whole source each time.
edit: [models/payments.sql]

# `equals` runs on the exercise as you wrote it, so an answer cannot move it.
expect:
  - table: payments
    equals: select payment_id, amount_cents from raw.payments
    key: payment_id
    row: Payment {payment_id}
    why: The table must hold each payment of the source once.

# The rows that an answer may read over all steps. `lookback grade` prints what one reads.
par: 12

hints:
  - Which column is recent for a payment that arrives late?
