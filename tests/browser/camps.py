"""Positions in Roast, made to order."""

import fireside


def stick(mallows, level):
    return {"cards": ["mallow"] * mallows, "level": level}


def camp(hand, own=(None, None), rival=(None, None), **changes):
    position = {
        "game": "roast",
        "players": 2,
        "turn": 0,
        "deck": ["mallow"] * 12 + ["fire"],
        "discards": [],
        "hands": [hand, ["gram"] * 7],
        "sticks": [list(own), list(rival)],
        "scores": [0, 0],
        "fires": 0,
        "rules": {"hand_size": len(hand), **changes.pop("rules", {})},
    }
    return fireside.from_position(position | changes)
