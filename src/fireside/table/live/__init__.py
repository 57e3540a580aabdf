"""Rooms in memory: who is connected, what each may do and is told, and the bots' turns."""
