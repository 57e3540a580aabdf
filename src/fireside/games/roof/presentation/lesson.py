"""The Roof is on Fire's guided first game."""

from fireside.core.box import Json
from fireside.core.i18n import tr, trc
from fireside.core.input.rules_file import CLASSIC
from fireside.hooks.lesson import Lesson, Step

_KEEP_DROPS = ("keep drop6", "keep drop5", "keep drop4", "keep drop3")

_POSITION = {
    "game": "roof",
    "players": 2,
    "turn": 0,
    "house": {
        "f7": ["drop", "hammers", "logs", "arrow"],
        "g7": ["wheel", "hammers", "bricks", "arrow"],
        "f6": ["drop", "bricks", "wheel", "hammers"],
        "g6": ["drop", "logs", "bricks", "arrow"],
    },
    "yard": {"e6": "logs", "h6": "wheel", "f8": "arrow", "g8": "logs"},
    "deck": ["bricks2", "logs1", "arrow2"],
    "market": ["drop6", "hammers5", "wheel3", "arrow1"],
    "discards": [],
    "hands": [
        ["drop5", "drop4", "drop3", "wheel1", "bricks1", "arrow1"],
        ["drop1", "wheel2", "logs5"],
    ],
    "saved": [[], ["logs3", "logs4"]],
}


def _classic(_: Json) -> Lesson:
    nudge = tr("this time keep both drops, and you will soon see why")
    steps = (
        Step(
            tr("The House is on fire!"),
            tr(
                "Match lines of tiles with your cards, and carry tiles out to the Yard around the "
                "House. Cards that you keep from those lines are your score."
            ),
        ),
        Step(
            trc("title of a step in Roof’s lesson", "Draw"),
            tr(
                "A turn starts with two cards, from the face-up market or the deck. "
                "Tap the blue drop 6 in the market."
            ),
            ("draw drop6",),
        ),
        Step(
            trc("title of a step in Roof’s lesson", "Draw again"),
            tr(
                "Your market cards may total 7 at most, so most are out of reach now. "
                "The deck has no limit: tap it."
            ),
            ("draw deck",),
        ),
        Step(
            trc("title of a step in Roof’s lesson", "Play a line"),
            # Translators: In a lesson, words such as Play and End turn must match those buttons.
            tr(
                "A line touches the House and takes a matching card for each tile. You discard two "
                "and keep the rest, so long lines pay. Tap the glowing line, then Play."
            ),
            ("line e6 h6", "discard logs1", "discard wheel1", *_KEEP_DROPS),
            length=5,
            nudge=nudge,
        ),
        Step(
            trc("title of a step in Roof’s lesson", "Carry"),
            tr(
                "After a line, carry one of its House tiles out. The Yard fills ring by ring, "
                "so lines can grow longer. Tap the lit space below the House."
            ),
            ("carry f6 f5",),
        ),
        Step(
            trc("title of a step in Roof’s lesson", "Chain"),
            tr(
                "You may play again from the tile just carried, toward the House. "
                "Play the glowing line. Its two drops will make four in your kept pile."
            ),
            ("line f5 f8", "discard bricks1", "discard arrow1", *_KEEP_DROPS),
            length=5,
            nudge=nudge,
        ),
        Step(
            trc("title of a step in Roof’s lesson", "A free card"),
            tr("Every chain earns a card, of any value. Take the hammers 5."),
            ("draw hammers5",),
        ),
        Step(
            trc("title of a step in Roof’s lesson", "Carry again"),
            tr(
                "That chain went through the House, so you carry again. "
                "Pick either of its House tiles, then a bright space."
            ),
            ("carry f7 e7", "carry f7 h7", "carry f6 e7", "carry f6 h7"),
        ),
        Step(
            trc("title of a step in Roof’s lesson", "Sets"),
            tr(
                "Four kept cards of one symbol score 10 extra, and three score 5. Nobody may look "
                "at a kept pile, so remember yours: four drops! Now press End turn."
            ),
            ("end",),
            replies=(
                *("draw deck", "draw deck"),
                *("line g6 g8", "discard drop1", "discard wheel2", "keep logs5"),
                *("carry g7 g5", "end"),
            ),
        ),
        Step(
            trc("title of a step in Roof’s lesson", "Save up"),
            tr(
                "On many turns you just draw, and hold up to eight cards for a long line. "
                "Draw from the deck."
            ),
            ("draw deck",),
        ),
        Step(
            trc("title of a step in Roof’s lesson", "The last card"),
            tr("Draw the deck’s last card too."),
            ("draw deck",),
        ),
        Step(
            trc("of a game", "The end"),
            tr(
                "The discards become the new deck. When that has fewer than four cards, or the "
                "House is empty, the turn is the last. Press End turn."
            ),
            ("end",),
        ),
        Step(
            tr("You won, {score} to {other}", score=28, other=17),
            tr(
                "Your drops add up to 18, and their set of four adds 10. "
                "Ember’s logs make 12, and 5 for a set of three. Cards in hand score nothing."
            ),
        ),
    )
    return Lesson(_POSITION, "Ember", steps)


LESSONS = {CLASSIC: _classic}
