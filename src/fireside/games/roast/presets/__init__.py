"""Rules that a rules file can build on. Seeds depend on a released one, so it never changes."""
