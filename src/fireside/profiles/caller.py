"""Who is asking. There are no accounts: a device belongs to a profile, which has no password."""

from collections.abc import Iterable
from typing import NamedTuple


class Caller(NamedTuple):
    """A device, and the profile that it belongs to.

    Places, games and decks are each stored under a *holder*: the id that their profile had at the
    time. When two profiles are found to be one person, the one simply lists the other's id among
    its `holders`. So nothing has to be rewritten, however many games there are.
    """

    # The profile's id, under which anything new is stored.
    holder: str
    holders: frozenset[str]
    # The digest of the token that came with the request.
    token: str
    # Whether it has shown the key of whoever runs the server.
    owner: bool = False

    def is_among(self, holders: Iterable[str]) -> bool:
        return not self.holders.isdisjoint(holders)


# A screen that only watches, or a request with no token.
NOBODY = Caller("", frozenset(), "")


def lone_device(token_digest: str, owner: bool = False) -> Caller:
    """Until a token is linked to anything else, its digest is the id of its profile."""
    return Caller(token_digest, frozenset([token_digest]), token_digest, owner)
