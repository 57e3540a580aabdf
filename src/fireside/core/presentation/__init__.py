"""What a seat is told: its view, its events and their sentences."""
