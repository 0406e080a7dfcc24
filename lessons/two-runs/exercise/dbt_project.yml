name: two_runs_exercise
