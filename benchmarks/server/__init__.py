"""The server's capacity."""
