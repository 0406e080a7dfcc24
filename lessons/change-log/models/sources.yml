sources:
  - name: raw
    tables:
      - name: changes
      - name: scans
