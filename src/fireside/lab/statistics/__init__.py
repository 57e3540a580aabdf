"""Estimates, intervals and ratings, worked out from sums. Nothing here plays a game."""
