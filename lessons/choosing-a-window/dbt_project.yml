name: choosing_a_window
vars:
  lookback_days: 2
