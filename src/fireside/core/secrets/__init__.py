"""Hiding what a seat cannot see, and imagining what it might be."""
