"""Playing and replaying in a terminal. Each game draws its own table, in its `screen` module."""
