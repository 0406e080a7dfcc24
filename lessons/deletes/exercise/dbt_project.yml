name: deletes_exercise
