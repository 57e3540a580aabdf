"""Little Roof tables. Unless a test says otherwise, the top of the House is:

     f       g
7  arrow   bricks
6  drop    wheel
"""

import fireside
from tests.games.moves import play

SYMBOLS = ["drop", "hammers", "logs", "bricks", "wheel", "arrow"]
HOUSE = {"f6": "drop logs", "g6": "wheel bricks", "f7": "arrow drop", "g7": "bricks wheel"}
# No tile shows hammers, so cards drawn from this deck never make a line.
DECK = "hammers1 hammers1 hammers1 hammers2 hammers2 hammers3 hammers4 hammers5 hammers6"
MARKET = "arrow6 wheel1 logs2 bricks5"


def ring(number):
    columns = "fedcba"[number], "ghijkl"[number]
    rows = 6 - number, 7 + number
    return {f"{c}{r}" for c in columns for r in (6, 7)} | {f"{c}{r}" for c in "fg" for r in rows}


def rings(count, **tiles):
    """A Yard with so many full rings, of any tiles to spare but for those named."""
    others = ["arrow", "logs", "bricks", "drop", "wheel"]
    # Hammers come late, since they would match the cards drawn.
    spare = others * 3 + ["hammers"] * 6 + others * 3
    spaces = sorted(set().union(*map(ring, range(1, count + 1))) - set(tiles))
    return dict(zip(spaces, spare, strict=False)) | tiles


def table(*hands, players=2, house=None, deck=DECK, market=MARKET, saved=(), seed=0, **fields):
    def by_seat(texts):
        return [text.split() for text in texts] + [[] for _ in range(players - len(texts))]

    position = {
        "game": "roof",
        "players": players,
        "turn": 0,
        "house": {space: tiles.split() for space, tiles in (HOUSE | (house or {})).items()},
        "yard": {},
        "deck": deck.split(),
        "market": market.split(),
        "discards": fields.pop("discards", "").split(),
        "hands": by_seat(hands),
        "saved": by_seat(saved),
    }
    return fireside.from_position(position | fields, seed=seed)


def drawn(*hands, **fields):
    """A table on which the turn's two cards have been drawn from the deck."""
    return play(table(*hands, **fields), "draw deck", "draw deck")


def carrying(hand="", **fields):
    """A table on which the line f6 g6 has been played, and its tile is to be carried."""
    game = drawn(f"drop1 wheel2 {hand}", **fields)
    return play(game, "line f6 g6", "discard drop1", "discard wheel2")
