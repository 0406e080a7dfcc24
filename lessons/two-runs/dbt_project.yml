name: two_runs
vars:
  lock: none
  strategy: append
