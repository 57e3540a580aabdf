"""The web game's server. It gives `fireside.table` a network, a database and workers."""
