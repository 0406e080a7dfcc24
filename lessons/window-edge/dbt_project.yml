name: window_edge
vars:
  operator: ">"
  lookback_days: 0
