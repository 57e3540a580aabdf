"""Roof's rules of play: its moves, when each may be made, and what happens in a turn."""
