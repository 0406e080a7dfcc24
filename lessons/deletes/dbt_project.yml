name: deletes
vars:
  cancellations: filtered
  deletes: ignored
