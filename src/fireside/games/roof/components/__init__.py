"""What Roof is played with: its cards, its numbers, and the tiles of the House and Yard."""
