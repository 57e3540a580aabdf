"""Roast's guided first games, one for each deck that set-up screens offer."""

from dataclasses import replace

from fireside.core.box import Json
from fireside.core.input.rules_file import CLASSIC
from fireside.games.roast.components.sticks import smore_points
from fireside.hooks.lesson import Lesson, Step

_RIVAL = "Ember"
_FIXINGS = ["chocolate", "chocolate", "gram", "gram"]
_REST_OF_DECK = ["mallow", "chocolate", "gram"]

_WELCOME = Step(
    "Pull up a log",
    "Toast mallows, then turn them into s’mores. The longer they toast, the more they "
    "score. Whoever has the most points when the fire goes out wins.",
)
_ROAST = Step(
    "Roast",
    "You get two actions a turn. A stick holds up to three mallows, all put on at once. "
    "Tap your three Mallows, then Roast.",
    ("roast mallow mallow mallow",),
)
_SWAP = Step(
    "Swap",
    "Up to three cards that you don’t need can be swapped for new ones. "
    "Tap one Gram, then Swap. That is your second action, so your turn will end.",
    ("swap gram",),
    replies=("roast mallow mallow", "end"),
)
_WAIT = Step(
    "Wait",
    "Your stick rose a level as your turn ended, and you drew back up to seven. "
    "Three mallows at level 1 score only 3, so let them toast: press End turn.",
    ("end",),
    replies=("feed chocolate",),
)
_BEARS = Step(
    "Bears!",
    "When Hungry Bears are drawn, everyone who is roasting must feed them. "
    "Give up a Gram or a Chocolate, and they will leave your stick alone.",
    ("feed gram", "feed chocolate"),
    replies=("end",),
)
_LAST_TURN = Step(
    "Equal turns",
    "You went first, so Ember has the last turn of all. Mallows left on a stick score nothing. "
    "Press End turn.",
    ("end",),
    replies=("smore b", "end"),
)
_ROAST_WITH_BONUS = ("roast mallow mallow sprinkles",)
# Ember's one s'more.
_RIVALS_SCORE = smore_points(2, 2)


def _classic(_: Json) -> Lesson:
    position = _position(
        mine=["mallow", "mallow", "mallow", "chocolate", "gram", "gram", "blaze"],
        rivals_special="frosty",
        draws="chocolate mallow mallow gram bears mallow mallow mallow gram fire",
    )
    steps = (
        _WELCOME,
        _ROAST,
        _SWAP,
        _WAIT,
        _BEARS,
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
            replies=_LAST_TURN.replies,
        ),
        _won(
            smore_points(3, 4),
            "Fire Burns Low ends the game at once, and mallows still on sticks score nothing. "
            "With more players it takes two or three: the little flames count them.",
        ),
    )
    return Lesson(position, _RIVAL, steps)


def _campout(settings: Json) -> Lesson:
    cards, top = settings["cards"], settings["burn_level"]
    blaze, brolly, sprinkles = (cards[key]["name"] for key in ("blaze", "brolly", "sprinkles"))
    heat, bonus = cards["blaze"]["effects"]["heat"], cards["sprinkles"]["effects"]["bonus"]
    # Both players start with a stick that a Blaze will be just enough to burn.
    ripe = top + 1 - heat
    first, second = smore_points(3, ripe), smore_points(3, 2) + bonus
    position = _position(
        mine=["mallow", "mallow", "sprinkles", "chocolate", "gram", "gram", "brolly"],
        rivals_special="blaze",
        draws="chocolate blaze gram mallow gram mallow bears fire mallow mallow chocolate",
        preset="campout",
    )
    position["sticks"] = [_sticks(3, ripe - 1), _sticks(3, ripe - 1)]
    steps = (
        _WELCOME,
        replace(
            _ROAST,
            text=f"You get two actions a turn. Load your empty stick: tap two Mallows and "
            f"{sprinkles}, then Roast. {sprinkles} adds {bonus} to its s’more.",
            offers=_ROAST_WITH_BONUS,
        ),
        replace(_SWAP, replies=("roast mallow mallow", "use blaze 0a", "end")),
        Step(
            f"Saved by your {brolly}",
            f"It stopped Ember’s attack. Sticks rise a level each turn, and score mallows × level "
            f"for a Chocolate and a Gram. Press S’more for {first} points.",
            ("smore a",),
        ),
        Step(
            "Get your own back",
            f"Past level {top} a stick burns, and {blaze} raises one by {heat}. "
            f"Tap {blaze}, then Use, then Ember, then the stick worth {first}.",
            ("use blaze 1a",),
        ),
        replace(_WAIT, text=f"{blaze} gave your action back. You need not use it: press End turn."),
        _BEARS,
        Step(
            "The last round",
            f"Fire Burns Low was drawn, so everyone has one last turn to empty their sticks. "
            f"Press S’more: with {sprinkles}, it makes {second} points.",
            ("smore b",),
        ),
        _LAST_TURN,
        _won(
            first + second,
            "Any special can be roasted like a plain mallow, and its card says what else it does. "
            "With more players the fire lasts longer: the little flames count it down.",
        ),
    )
    return Lesson(position, _RIVAL, steps)


def _little(settings: Json) -> Lesson:
    sprinkles = settings["cards"]["sprinkles"]
    name, bonus = sprinkles["name"], sprinkles["effects"]["bonus"]
    picnic = settings["cards"]["picnic"]["name"]
    score = smore_points(3, 2) + bonus
    position = _position(
        mine=["mallow", "mallow", "sprinkles", *["chocolate"] * 4],
        rivals_special="mallow",
        draws="gram picnic mallow gram mallow bears fire mallow",
        preset="little",
    )
    steps = (
        replace(_WELCOME, text="Let’s toast mallows and make s’mores!"),
        replace(
            _ROAST, text=f"Tap two Mallows and {name}. Now tap Roast.", offers=_ROAST_WITH_BONUS
        ),
        replace(
            _SWAP,
            text="S’mores need a Gram too. Tap a Chocolate. Now tap Swap.",
            offers=("swap chocolate",),
        ),
        Step(
            picnic,
            f"{picnic} brings food back. Tap it, then Use, then Chocolate.",
            ("use picnic chocolate",),
        ),
        replace(_WAIT, text="Toasting takes time. Browner is better! Tap End turn."),
        replace(_BEARS, text="The bears are hungry. Give them a snack!"),
        Step(
            "S’more",
            f"Oh no, Ember’s mallows burned! Quick, tap S’more for {score} points.",
            ("smore a",),
        ),
        replace(_LAST_TURN, title="Bedtime", text="The fire is going out. Tap End turn."),
        _won(score, f"Yum! {name} gave you {bonus} extra."),
    )
    return Lesson(position, _RIVAL, steps)


def _position(mine: list[str], rivals_special: str, draws: str, preset: str = CLASSIC) -> Json:
    position = {
        "game": "roast",
        "players": 2,
        "turn": 0,
        "deck": [*draws.split(), *_REST_OF_DECK * (12 if preset == CLASSIC else 5)],
        "discards": [],
        "hands": [mine, ["mallow", "mallow", *_FIXINGS, rivals_special]],
        "sticks": [[None, None], _sticks(2, 4)],
        "scores": [0, 0],
        "fires": 0,
    }
    if preset != CLASSIC:
        # A Long night would promise that the fire cannot come as soon as it does here.
        position["rules"] = {"preset": preset, "long_night": False}
    return position


def _sticks(mallows: int, level: int) -> list[Json | None]:
    return [{"cards": ["mallow"] * mallows, "level": level}, None]


def _won(score: int, text: str) -> Step:
    return Step(f"You won, {score} to {_RIVALS_SCORE}", text)


LESSONS = {CLASSIC: _classic, "campout": _campout, "little": _little}
