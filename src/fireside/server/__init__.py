"""The web game's server: tables, their storage, HTTP and WebSocket."""
