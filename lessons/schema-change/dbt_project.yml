name: schema_change
vars:
  on_schema_change: append_new_columns
  strategy: delete+insert
