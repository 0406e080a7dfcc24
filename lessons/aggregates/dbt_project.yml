name: aggregates
vars:
  recompute: changed_rows
  stock_key: item_day
