"""Little Roast tables."""

import fireside
from tests.games.moves import at

SPECIALS = ["bandit", "blaze", "clumsy", "frosty", "ranger", "scrounger", "trickster", "zippy"]


def stick(level, cards="mallow"):
    return {"cards": sorted(cards.split()), "level": level}


def table(*hands, players=2, sticks=None, deck="mallow " * 20, fill=7, seed=0, **fields):
    """Hands are made up to `fill` cards with plain mallows, so that turns open with no draw.

    `sticks` names the loaded ones: `{"1a": stick(3)}`.
    """
    held = [text.split() for text in hands] + [[] for _ in range(players - len(hands))]
    position = {
        "game": "roast",
        "players": players,
        "turn": 0,
        "deck": deck.split(),
        "discards": fields.pop("discards", "").split(),
        "hands": [cards + ["mallow"] * (fill - len(cards)) for cards in held],
        "sticks": [
            [(sticks or {}).get(f"{seat}{letter}") for letter in "ab"] for seat in range(players)
        ],
        "scores": [0] * players,
        "fires": 0,
    }
    return fireside.from_position(position | fields, seed=seed)


def loaded(game):
    """The loaded sticks, in the form that `table` takes."""
    return {
        f"{seat}{letter}": {"cards": sorted(held["cards"]), "level": held["level"]}
        for seat, sticks in enumerate(at(game, "sticks"))
        for letter, held in zip("abcd", sticks, strict=False)
        if held
    }
