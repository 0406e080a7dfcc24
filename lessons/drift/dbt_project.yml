name: drift
vars:
  lookback_days: 3
  compared_days: 3
