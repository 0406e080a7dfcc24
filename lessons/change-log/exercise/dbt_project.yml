name: change_log_exercise
