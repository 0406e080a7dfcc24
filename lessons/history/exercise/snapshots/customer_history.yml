snapshots:
  - name: customer_history
    relation: source('raw', 'customers')
    config:
      unique_key: customer_id
      strategy: check
      check_cols: [region]
