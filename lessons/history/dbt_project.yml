name: history
vars:
  prices: current
  strategy: timestamp
