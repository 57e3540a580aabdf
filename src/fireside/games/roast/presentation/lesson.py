"""Roast's guided first games, one for each deck that set-up screens offer."""

from fireside.core.box import Json
from fireside.core.i18n import tr, trc, trn
from fireside.core.input.rules_file import CLASSIC
from fireside.games.roast.components.rules import as_printed
from fireside.games.roast.components.sticks import smore_points
from fireside.hooks.lesson import Lesson, Step

_RIVAL = "Ember"
_FIXINGS = ["chocolate", "chocolate", "gram", "gram"]
_REST_OF_DECK = ["mallow", "chocolate", "gram"]

_ROAST_WITH_BONUS = ("roast mallow mallow sprinkles",)
_RIVAL_ROASTS = ("roast mallow mallow", "end")
_RIVAL_SCORES = ("smore b", "end")
# Ember's one s'more.
_RIVALS_SCORE = smore_points(2, 2)


# The steps that the lessons share. Each takes other words in place of its usual ones.


def _welcome(text: str = "") -> Step:
    usual = tr(
        "Toast mallows, then turn them into s’mores. The longer they toast, the more they "
        "score. Whoever has the most points when the fire goes out wins."
    )
    # Translators: A welcome: come and sit by the campfire.
    return Step(tr("Pull up a log"), text or usual)


def _roast(text: str, offers: tuple[str, ...]) -> Step:
    return Step(trc("title of a step in Roast’s lesson", "Roast"), text, offers)


def _swap(text: str = "", card: str = "gram", replies: tuple[str, ...] = _RIVAL_ROASTS) -> Step:
    # Translators: In a lesson, Roast, Swap, Use, S’more and End turn must match those buttons.
    usual = tr(
        "Up to three cards that you don’t need can be swapped for new ones. "
        "Tap one Gram, then Swap. That is your second action, so your turn will end."
    )
    title = trc("title of a step in Roast’s lesson", "Swap")
    return Step(title, text or usual, (f"swap {card}",), replies=replies)


def _wait(text: str) -> Step:
    title = trc("title of a step in Roast’s lesson", "Wait")
    return Step(title, text, ("end",), replies=("feed chocolate",))


def _bears(text: str = "") -> Step:
    usual = tr(
        "When Hungry Bears are drawn, everyone who is roasting must feed them. "
        "Give up a Gram or a Chocolate, and they will leave your stick alone."
    )
    return Step(tr("Bears!"), text or usual, ("feed gram", "feed chocolate"), replies=("end",))


def _smore(text: str, replies: tuple[str, ...] = ()) -> Step:
    return Step(
        trc("title of a step in Roast’s lesson", "S’more"), text, ("smore a",), replies=replies
    )


def _classic(settings: Json) -> Lesson:
    [blaze] = _names(settings, "blaze")
    position = _position(
        mine=["mallow", "mallow", "mallow", "chocolate", "gram", "gram", "blaze"],
        rivals_special="frosty",
        draws="chocolate mallow mallow gram bears mallow mallow mallow gram fire",
    )
    steps = (
        _welcome(),
        _roast(
            tr(
                "You get two actions a turn. A stick holds up to three mallows, all put on at "
                "once. Tap your three Mallows, then Roast."
            ),
            ("roast mallow mallow mallow",),
        ),
        _swap(),
        _wait(
            tr(
                "Your stick rose a level as your turn ended, and you drew back up to seven. "
                "Three mallows at level 1 score only 3, so let them toast: press End turn."
            )
        ),
        _bears(),
        Step(
            tr("A special mallow"),
            tr(
                "A special can be roasted like any mallow, or used for what its card says. "
                "To toast faster, tap {card}, then Use, then your own stick, then Use {card}.",
                card=blaze,
            ),
            ("use blaze 0a",),
        ),
        _smore(
            # Translators: Ember is the rival in every lesson. Leave the name as it is.
            tr(
                "Ember waited too long: past level 5, a stick burns. Take yours now! A s’more "
                "costs one Chocolate and one Gram, and scores mallows × level. Press S’more."
            ),
            _RIVAL_SCORES,
        ),
        _won(
            smore_points(3, 4),
            tr(
                "Fire Burns Low ends the game at once, and mallows still on sticks score nothing. "
                "With more players it takes two or three: the little flames count them."
            ),
        ),
    )
    return Lesson(position, _RIVAL, steps)


def _campout(settings: Json) -> Lesson:
    cards, top = settings["cards"], settings["burn_level"]
    blaze, brolly, sprinkles = _names(settings, "blaze", "brolly", "sprinkles")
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
        _welcome(),
        _roast(
            tr(
                "You get two actions a turn. Load your empty stick: tap two Mallows and "
                "{card}, then Roast. {card} adds {bonus} to its s’more.",
                card=sprinkles,
                bonus=bonus,
            ),
            _ROAST_WITH_BONUS,
        ),
        _swap(replies=("roast mallow mallow", "use blaze 0a", "end")),
        Step(
            tr("Saved by your {card}", card=brolly),
            # Translators: "It" is the card that saved you. Ember is the rival's name.
            trn(
                "It stopped Ember’s attack. Sticks rise a level each turn, and score mallows × "
                "level for a Chocolate and a Gram. Press S’more for {count} point.",
                "It stopped Ember’s attack. Sticks rise a level each turn, and score mallows × "
                "level for a Chocolate and a Gram. Press S’more for {count} points.",
                first,
            ),
            ("smore a",),
        ),
        Step(
            # Translators: Take your revenge.
            tr("Get your own back"),
            tr(
                "Past level {top} a stick burns, and {card} raises one by {levels}. "
                "Tap {card}, then Use, then Ember, then the stick worth {points}.",
                top=top,
                card=blaze,
                levels=heat,
                points=first,
            ),
            ("use blaze 1a",),
        ),
        _wait(tr("{card} gave your action back. You need not use it: press End turn.", card=blaze)),
        _bears(),
        Step(
            tr("The last round"),
            trn(
                "Fire Burns Low was drawn, so everyone has one last turn to empty their sticks. "
                "Press S’more: with {card}, it makes {count} point.",
                "Fire Burns Low was drawn, so everyone has one last turn to empty their sticks. "
                "Press S’more: with {card}, it makes {count} points.",
                second,
                card=sprinkles,
            ),
            ("smore b",),
        ),
        Step(
            tr("Equal turns"),
            tr(
                "You went first, so Ember has the last turn of all. "
                "Mallows left on a stick score nothing. Press End turn."
            ),
            ("end",),
            replies=_RIVAL_SCORES,
        ),
        _won(
            first + second,
            tr(
                "Any special can be roasted like a plain mallow, and its card says what else it "
                "does. With more players the fire lasts longer: the little flames count it down."
            ),
        ),
    )
    return Lesson(position, _RIVAL, steps)


def _little(settings: Json) -> Lesson:
    sprinkles, picnic = _names(settings, "sprinkles", "picnic")
    bonus = settings["cards"]["sprinkles"]["effects"]["bonus"]
    score = smore_points(3, 2) + bonus
    position = _position(
        mine=["mallow", "mallow", "sprinkles", *["chocolate"] * 4],
        rivals_special="mallow",
        draws="gram picnic mallow gram mallow bears fire mallow",
        preset="little",
    )
    steps = (
        # Translators: This lesson is read aloud to a small child, so use few and easy words.
        _welcome(tr("Let’s toast mallows and make s’mores!")),
        _roast(tr("Tap two Mallows and {card}. Now tap Roast.", card=sprinkles), _ROAST_WITH_BONUS),
        _swap(tr("S’mores need a Gram too. Tap a Chocolate. Now tap Swap."), "chocolate"),
        Step(
            picnic,
            tr("{card} brings food back. Tap it, then Use, then Chocolate.", card=picnic),
            ("use picnic chocolate",),
        ),
        _wait(tr("Toasting takes time. Browner is better! Tap End turn.")),
        _bears(tr("The bears are hungry. Give them a snack!")),
        _smore(
            trn(
                "Oh no, Ember’s mallows burned! Quick, tap S’more for {count} point.",
                "Oh no, Ember’s mallows burned! Quick, tap S’more for {count} points.",
                score,
            )
        ),
        Step(
            tr("Bedtime"),
            tr("The fire is going out. Tap End turn."),
            ("end",),
            replies=_RIVAL_SCORES,
        ),
        # Translators: {bonus} is a number of points.
        _won(score, tr("Yum! {card} gave you {bonus} extra.", card=sprinkles, bonus=bonus)),
    )
    return Lesson(position, _RIVAL, steps)


def _names(settings: Json, *keys: str) -> list[str]:
    return [as_printed(key, settings["cards"][key]["name"]) for key in keys]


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
    return Step(tr("You won, {score} to {other}", score=score, other=_RIVALS_SCORE), text)


LESSONS = {CLASSIC: _classic, "campout": _campout, "little": _little}
