"""Bots for any game. A bot sees only its seat's observation."""

from fireside.bots.levels import LEVELS, Bot, make_bot

__all__ = ["LEVELS", "Bot", "make_bot"]
