"""HTTP and WebSocket: what every request passes through, and a socket's life."""
