models:
  - name: payments
