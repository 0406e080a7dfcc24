name: tests_as_a_gate
vars:
  tested: model
