"""What Roast is played with: its cards, its numbers, and the sticks around the fire."""
