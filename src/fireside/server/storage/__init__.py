"""Where tables are stored: SQLite or PostgreSQL, behind one interface."""
