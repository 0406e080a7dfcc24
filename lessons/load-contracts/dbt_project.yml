name: load_contracts
vars:
  loader: dlt_evolve
  guard: nothing
