"""The Roof is on Fire in the workshop, and its numbers in Rules."""

from fireside.core.i18n import tr, trc
from fireside.hooks.blueprint import Blueprint, Group


def _groups() -> list[Group]:
    return [
        Group(
            tr("Cards and tiles"),
            {"card_values": tr("Card values"), "tiles_per_symbol": tr("Tiles of each symbol")},
            tr("Each symbol gets one card for each value that you list."),
        ),
        Group(
            trc("taking cards", "Drawing"),
            {
                "draws": tr("Cards drawn in a turn"),
                "market_size": tr("Cards in the market"),
                "market_limit": tr("Highest total from the market"),
                "hand_limit": tr("Most cards in a hand"),
            },
        ),
        Group(
            tr("Lines and sets"),
            {
                "line_discards": tr("Cards of a line not kept"),
                "chain_draws": tr("Cards earned by a chain"),
                "three_bonus": tr("Points for a set of three"),
                "four_bonus": tr("Points for a set of four"),
            },
        ),
        Group(
            trc("of a game", "The end"),
            {
                "smallest_deck": tr("Smallest new deck to play on with"),
                "idle_rounds": tr("Rounds with no line that end the game"),
            },
        ),
    ]


BLUEPRINT = Blueprint(_groups)
