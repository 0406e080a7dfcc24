name: unit_tests_exercise
