"""Positions in Roast, made to order."""

import fireside

# What the classic deck lacks, in amounts that no preset's tuning can change.
CARDS = {
    "ghost": {"per_pack": 3, "effects": {"steal": 1, "stall": 1, "actions": 1}},
    "raider": {"per_pack": 2, "effects": {"draw": 3, "actions": 1}},
    "shield": {"per_pack": 2, "effects": {"block": True}},
    "shiny": {"per_pack": 4, "effects": {"bonus": 2}},
}
RULES = {"cards": CARDS, "finish_round": True, "fires_to_end": 1}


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
