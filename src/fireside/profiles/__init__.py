"""Whom a device speaks for, and what is kept for them: their name, record and decks."""
