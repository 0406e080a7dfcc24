sources:
  - name: raw
    tables:
      - name: rides
