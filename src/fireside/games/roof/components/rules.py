"""Roof's settings as the cards and numbers that play needs."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64
from typing_extensions import override

from fireside.core.i18n import tr
from fireside.core.play.places import Card
from fireside.core.play.rules import Rules
from fireside.core.play.vectors import vector
from fireside.games.roof.components.symbols import (
    SYMBOL_COUNT,
    SYMBOL_NAMES,
    one,
    symbol_name,
    symbol_vector,
)


class RoofRules(Rules):
    def __init__(self, settings: dict[str, Any], players: int) -> None:
        card_values: list[int] = settings["card_values"]
        values = sorted(set(card_values))
        # Each symbol's cards are numbered together, from its lowest value up.
        keys = [f"{symbol}{value}" for symbol in SYMBOL_NAMES for value in values]
        super().__init__(players, keys, [card_values.count(v) for v in values] * SYMBOL_COUNT, 0)
        ranks = len(values)
        # How many kinds of card each symbol has.
        self.ranks: i64 = ranks
        # By symbol.
        self.cards_of = [self.cards[n * ranks : (n + 1) * ranks] for n in range(SYMBOL_COUNT)]
        # By card.
        self.value: Final = vector(values * SYMBOL_COUNT)
        self.symbol: Final = symbol_vector([card // ranks for card in range(len(keys))])
        self.as_tally: Final = vector([one(symbol) for symbol in self.symbol])

        self.tiles_per_symbol: i64 = settings["tiles_per_symbol"]
        self.draws: i64 = settings["draws"]
        self.market_size: i64 = settings["market_size"]
        self.market_limit: i64 = settings["market_limit"]
        self.mixed_draws: bool = settings["mixed_draws"]
        self.hand_limit: i64 = settings["hand_limit"]
        self.line_discards: i64 = settings["line_discards"]
        self.shortest_line: i64 = max(2, settings["line_discards"])
        self.chain_draws: i64 = settings["chain_draws"]
        self.cross_gaps: bool = settings["cross_gaps"]
        self.open_piles: bool = settings.get("open_piles", False)
        self.smallest_deck: i64 = settings["smallest_deck"]
        self.idle_limit: i64 = settings["idle_rounds"] * players
        # By how many cards of one symbol are kept.
        self.set_bonus = vector(
            _set_bonuses(len(card_values), settings["three_bonus"], settings["four_bonus"])
        )

    @override
    def name_of(self, card: Card) -> str:
        # Translators: The name of a card in The Roof is on Fire, such as "drop 3".
        return tr("{symbol} {value}", symbol=symbol_name(self.symbol[card]), value=self.value[card])


def _set_bonuses(most: int, for_three: int, for_four: int) -> list[int]:
    """The best grouping into threes and fours, for each number of cards."""
    return [
        max(
            fours * for_four + (cards - 4 * fours) // 3 * for_three
            for fours in range(cards // 4 + 1)
        )
        for cards in range(most + 1)
    ]
