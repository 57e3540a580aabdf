"""How bots play Roast."""
