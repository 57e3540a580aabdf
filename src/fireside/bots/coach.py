"""Hints during a game and a review after it, both from what one seat could know."""

from fireside.bots.explaining import SEED
from fireside.bots.hints import Hint, hint
from fireside.bots.review import BestMove, Mistake, Review, review

__all__ = ["SEED", "BestMove", "Hint", "Mistake", "Review", "hint", "review"]
