sources:
  - name: raw
    tables:
      - name: line_changes
