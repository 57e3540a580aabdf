"""How bots play Roof."""
