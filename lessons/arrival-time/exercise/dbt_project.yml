name: arrival_time_exercise
