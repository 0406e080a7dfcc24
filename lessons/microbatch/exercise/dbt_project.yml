name: microbatch_exercise
