"""The routes that need no network, for the server and the pocket edition alike."""
