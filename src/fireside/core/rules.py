"""A game's settings, worked out for one number of players."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from mypy_extensions import i64, mypyc_attr

from fireside.core.move import Move

if TYPE_CHECKING:
    from fireside.core.box import AnyBox


@mypyc_attr(allow_interpreted_subclasses=True)
class Rules:
    """What never changes during a game. Every copy of a table shares one of these."""

    def __init__(self, box: AnyBox, settings: str, players: i64, cards: list[str]) -> None:
        self.box = box
        # The complete settings, as JSON text so that nobody can change them.
        self.settings = settings
        self.players = players
        # A card is its index in this list.
        self.cards = cards
        self.card_numbers = {name: card for card, name in enumerate(cards)}
        self.kinds: i64 = len(cards)
        # Cards from this one up are never held in a hand.
        self.holdable: i64 = len(cards)
        # Every move that these rules could ever allow: a fixed action space.
        self.moves: list[Move] = []
        self.notation: dict[str, Move] = {}

    def add(self, move: Move) -> None:
        self.moves.append(move)
        self.notation[move.text] = move

    def __reduce__(self) -> tuple[Any, ...]:
        return (self.box.exact_rules, (self.settings, self.players))
