"""What a game may supply beyond its box, for bots, screens, the lab and the adapters."""
