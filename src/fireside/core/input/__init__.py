"""Reading what users supply, with a clear error when it cannot be used."""
