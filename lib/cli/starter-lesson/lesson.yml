format: 1
order: 1
topic: Late payments
minutes: 15

# A text writes {=shown} for a figure, and `lookback check --lesson` computes it again.
quotes:
  shown: {sql: select sum(amount_cents) * 0.01 from payments, value: 100, currency: USD}
  paid: {sql: select sum(amount_cents) * 0.01 from raw.payments, value: 160, currency: USD}
