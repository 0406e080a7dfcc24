models:
  - name: payments
    columns:
      - name: payment_id
        data_tests: [unique]
      - name: method
        data_tests:
          - accepted_values:
              arguments: {values: [card, transfer]}
