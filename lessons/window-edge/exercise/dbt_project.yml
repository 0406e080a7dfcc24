name: window_edge_exercise
