"""Playing and replaying in a terminal. Each game draws its own scene, with its `screen` part."""
