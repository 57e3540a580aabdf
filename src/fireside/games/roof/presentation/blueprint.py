"""The Roof is on Fire in the workshop, and its numbers in Rules."""

from fireside.hooks.blueprint import Blueprint, Group

BLUEPRINT = Blueprint(
    [
        Group(
            "Cards and tiles",
            {"card_values": "Card values", "tiles_per_symbol": "Tiles of each symbol"},
            "Each symbol gets one card for each value that you list.",
        ),
        Group(
            "Drawing",
            {
                "draws": "Cards drawn in a turn",
                "market_size": "Cards in the market",
                "market_limit": "Highest total from the market",
                "hand_limit": "Most cards in a hand",
            },
        ),
        Group(
            "Lines and sets",
            {
                "line_discards": "Cards of a line not kept",
                "chain_draws": "Cards earned by a chain",
                "three_bonus": "Points for a set of three",
                "four_bonus": "Points for a set of four",
            },
        ),
        Group(
            "The end",
            {
                "smallest_deck": "Smallest new deck to play on with",
                "idle_rounds": "Rounds with no line that end the game",
            },
        ),
    ]
)
