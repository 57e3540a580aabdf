"""Tables in memory: who is connected, what each is told, and the bots' turns."""
