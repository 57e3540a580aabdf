"""What the person running the server chooses."""

from dataclasses import dataclass, field

from fireside.server.limits import Limits

DEFAULT_PORT = 8000


@dataclass(frozen=True, slots=True)
class Settings:
    host: str = "127.0.0.1"
    # None takes the default port, or the next free one.
    port: int | None = None
    # A SQLite file's path or a PostgreSQL URL. None is a file in the user's data folder.
    db: str | None = None
    public_url: str | None = None
    trusted_proxies: str = "127.0.0.1,::1"
    # Scales the pauses between a bot's moves.
    pace: float = 1.0
    # The most seconds that a bot may think in a turn.
    think: float = 1.5
    limits: Limits = field(default_factory=Limits)
