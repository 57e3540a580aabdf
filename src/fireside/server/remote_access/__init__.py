"""Opening a running server to phones in the room, and to friends over the internet."""
