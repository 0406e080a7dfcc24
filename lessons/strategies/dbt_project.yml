name: strategies
vars:
  batch: changed_rows
