name: aggregates_exercise
