sources:
  - name: raw
    tables:
      - name: items
      - name: sales
      - name: stock
