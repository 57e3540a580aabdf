"""What rules of play are written with: cards, places, moves, the state and its log."""
