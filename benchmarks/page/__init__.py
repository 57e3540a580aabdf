"""The page's size and waits, in a real browser."""
