"""What a game, a move, an observation, a rules file and a saved game are."""
