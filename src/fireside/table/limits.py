"""How much a table allows. docs/hosts/server.md explains each figure."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class TableLimits:
    moves_per_second: int = 20
    reactions_per_minute: int = 30
    chat_per_minute: int = 20
    sockets_per_player: int = 8
    spectators: int = 100
    large_tables: int = 30
    moves_per_game: int = 10_000
    changes_per_table: int = 20_000
    games_per_room: int = 10_000
    grace_seconds: int = 20
    patience_seconds: int = 60
    slow_patience_days: int = 7
    idle_seconds: int = 300
    sync_seconds: int = 5
