"""What the page of the server's owner asks for, and is told."""

from typing import Literal, TypedDict

from fireside.core.input.validation import Strict
from fireside.server.networks import Network

TunnelState = Literal["off", "starting", "open", "lost"]


class AccessWanted(Strict):
    """Whatever is left out stays as it is."""

    key: str
    phones: bool | None = None
    address: str | None = None
    internet: bool | None = None


class PhonesStatus(TypedDict):
    on: bool
    # Whether a flag turned them on, so that only a restart turns them off.
    fixed: bool
    address: str | None
    networks: list[Network]
    problem: str | None


class InternetStatus(TypedDict):
    state: TunnelState
    problem: str | None


class AccessStatus(TypedDict):
    phones: PhonesStatus
    internet: InternetStatus
