sources:
  - name: raw
    tables:
      - name: orders
      - name: products
      - name: sales
