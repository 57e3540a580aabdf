"""What each command plays and works out: simulate, compare, worth and tournament."""

# The version of what --json prints, for every command.
JSON_VERSION = 1
