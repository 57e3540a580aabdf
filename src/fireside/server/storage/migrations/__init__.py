"""Alembic migrations. The server applies them when it starts."""
