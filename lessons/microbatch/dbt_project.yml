name: microbatch
vars:
  lookback: 1
