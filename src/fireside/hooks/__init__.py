"""The optional interfaces that a game implements for bots, screens, the lab and the adapters."""
