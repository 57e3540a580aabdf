"""The HTTP routes. Each module has a list of them, `routes`."""
