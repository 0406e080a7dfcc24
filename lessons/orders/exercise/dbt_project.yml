name: orders_exercise
