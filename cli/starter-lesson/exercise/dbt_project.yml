name: payments_exercise
