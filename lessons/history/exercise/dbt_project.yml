name: history_exercise
