sources:
  - name: raw
    tables:
      - name: payments
        tests:
          - unique: {column_name: payment_id}
          - accepted_values: {column_name: "coalesce(method, 'none')", values: [transfer, card]}
