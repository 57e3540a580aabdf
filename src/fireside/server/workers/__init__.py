"""Work that would hold up the event loop, done in other processes and threads."""
