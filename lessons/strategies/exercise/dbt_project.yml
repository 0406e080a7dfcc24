name: strategies_exercise
