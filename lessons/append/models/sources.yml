sources:
  - name: raw
    tables:
      - name: cards
      - name: taps
