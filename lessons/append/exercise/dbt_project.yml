name: append_exercise
