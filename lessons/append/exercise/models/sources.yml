sources:
  - name: raw
    tables:
      - name: taps
