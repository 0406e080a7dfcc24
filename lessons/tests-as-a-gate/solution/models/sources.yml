sources:
  - name: raw
    tables:
      - name: payments
        columns:
          - name: payment_id
            data_tests: [unique, not_null]
          - name: method
            data_tests:
              - not_null
              - accepted_values:
                  arguments: {values: [card, transfer]}
