name: append
vars:
  filter: loaded_at
