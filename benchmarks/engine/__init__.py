"""The speed of play and of sampling."""
