sources:
  - name: raw
    tables:
      - name: shipments
