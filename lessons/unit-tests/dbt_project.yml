name: unit_tests
vars:
  strategy: append
  operator: ">="
