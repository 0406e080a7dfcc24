name: drift_exercise
