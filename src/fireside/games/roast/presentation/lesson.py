"""Roast's guided first game."""

from fireside.parts.lesson import Lesson, Step

_DRAWS = ["chocolate", "mallow", "mallow", "gram", "bears", "mallow", "mallow", "mallow", "gram"]

LESSON = Lesson(
    position={
        "game": "roast",
        "players": 2,
        "turn": 0,
        "deck": [*_DRAWS, "fire", *["mallow", "chocolate", "gram"] * 12],
        "discards": [],
        "hands": [
            ["mallow", "mallow", "mallow", "chocolate", "gram", "gram", "blaze"],
            ["mallow", "mallow", "chocolate", "chocolate", "gram", "gram", "frosty"],
        ],
        "sticks": [[None, None], [{"cards": ["mallow", "mallow"], "level": 4}, None]],
        "scores": [0, 0],
        "fires": 0,
    },
    rival="Ember",
    steps=(
        Step(
            "Pull up a log",
            "Toast mallows, then turn them into s’mores. The longer they toast, the more they "
            "score. Whoever has the most points when the fire goes out wins.",
        ),
        Step(
            "Roast",
            "You get two actions a turn. A stick holds up to three mallows, all put on at once. "
            "Tap your three Mallows, then Roast.",
            ("roast mallow mallow mallow",),
        ),
        Step(
            "Swap",
            "Up to three cards that you don’t need can be swapped for new ones. "
            "Tap one Gram, then Swap. That is your second action, so your turn will end.",
            ("swap gram",),
            replies=("roast mallow mallow", "end"),
        ),
        Step(
            "Wait",
            "Your stick rose a level as your turn ended, and you drew back up to seven. "
            "Three mallows at level 1 score only 3, so let them toast: press End turn.",
            ("end",),
            replies=("feed chocolate",),
        ),
        Step(
            "Bears!",
            "When Hungry Bears are drawn, everyone who is roasting must feed them. "
            "Give up a Gram or a Chocolate, and they will leave your stick alone.",
            ("feed gram", "feed chocolate"),
            replies=("end",),
        ),
        Step(
            "A special mallow",
            "A special can be roasted like any mallow, or used for what its card says. "
            "To toast faster, tap Blaze, then Use, then your own stick, then Use Blaze.",
            ("use blaze 0a",),
        ),
        Step(
            "S’more",
            "Ember waited too long: past level 5, a stick burns. Take yours now! A s’more costs "
            "one Chocolate and one Gram, and scores mallows × level. Press S’more.",
            ("smore a",),
            replies=("smore b", "end"),
        ),
        Step(
            "You won, 12 to 4",
            "Fire Burns Low ends the game at once, and mallows still on sticks score nothing. "
            "With more players it takes two or three: the little flames count them.",
        ),
    ),
)
