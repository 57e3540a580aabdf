"""Little positions in which the right move is plain."""

import fireside

FIXINGS = ["chocolate", "gram"]


def stick(mallows, level):
    return {"cards": ["mallow"] * mallows, "level": level}


def roast(hand, own=(None, None), rival=(None, None), deck=None, discards=(), **rules):
    return fireside.from_position(
        {
            "game": "roast",
            "players": 2,
            "turn": 0,
            "deck": deck or [*["mallow", "chocolate", "gram"] * 20, "fire"],
            "discards": list(discards),
            "hands": [hand, ["mallow"] * 3],
            "sticks": [list(own), list(rival)],
            "scores": [0, 0],
            "fires": 0,
            "rules": {"hand_size": len(hand), **rules},
        }
    )


def roof(hand, *moves, kept=(), market=("arrow1", "arrow1", "arrow1", "arrow2")):
    """Row 6 reads bricks, drop, wheel, logs. The deck holds only hammers, which match nothing."""
    game = fireside.from_position(
        {
            "game": "roof",
            "players": 2,
            "turn": 0,
            "house": {
                "f6": ["drop", "logs", "logs"],
                "g6": ["wheel", "bricks", "bricks"],
                "f7": ["arrow", "arrow"],
                "g7": ["arrow", "drop"],
            },
            "yard": {"e6": "bricks", "h6": "logs"},
            "deck": [f"hammers{value}" for value in (1, 1, 1, 2, 2, 3, 4, 5, 6)],
            "market": list(market),
            "discards": ["wheel1", "wheel1", "logs1", "logs1", "bricks1", "bricks1"],
            "hands": [hand, []],
            "saved": [list(kept), []],
        }
    )
    for move in moves:
        game.play(move)
    return game


def last_line(hand, *moves):
    """As `roof`, after the draws of the game's last turn, when there is nothing to save up for."""
    position = roof(hand, "draw deck", "draw deck").position()
    game = fireside.from_position(position | {"pending": position["pending"] | {"last_turn": True}})
    for move in moves:
        game.play(move)
    return game


def last_turn(first, second=None, moves=("end",)):
    """The game ends with this turn, so a move is worth just what it scores."""
    position = {"game": "roast", "players": 2, "turn": 0, "deck": ["fire"], "discards": []}
    position |= {"hands": [["chocolate", *["gram"] * 6], []], "scores": [0, 0], "fires": 0}
    game = fireside.from_position({**position, "sticks": [[first, second], [None, None]]})
    for move in moves:
        game.play(move)
    assert game.over
    return game
