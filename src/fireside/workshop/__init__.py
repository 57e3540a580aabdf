"""The workshop: plain functions from what was typed to a deck, its files and a test of it."""
