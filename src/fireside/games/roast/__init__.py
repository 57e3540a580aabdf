"""Roast: brown your mallows as long as you dare, then turn them into s'mores."""

from fireside.core.box import Box, HouseRule
from fireside.games.roast import happenings, notation, play, position, refusals, view, words
from fireside.games.roast.rules import RoastRules
from fireside.games.roast.settings import PLAYER_COUNTS, RoastSettings
from fireside.games.roast.strategy import RoastStrategy

BOX = Box(
    package=__name__,
    title="Roast",
    blurb="Brown your mallows as long as you dare, then stack them into s'mores.",
    credit=(
        "Roast is a commercial card game (roast-game.com). This edition is unofficial: its deck, "
        "its special mallows and what the bears do are our own design."
    ),
    player_counts=PLAYER_COUNTS,
    first_player_question="Who last ate chocolate?",
    house_rules=(
        HouseRule(
            "long_night",
            "Long night",
            "The fire cards start low in the deck, so the game cannot end before anyone scores.",
            advised_for=(2,),
        ),
    ),
    endings=happenings.ENDINGS,
    events=happenings.EVENTS,
    settings_model=RoastSettings,
    make_rules=RoastRules,
    deal=play.deal,
    parse_move=notation.parse_move,
    why_not=refusals.why_not,
    check_position=position.check_position,
    read_position=position.read_position,
    write_position=position.write_position,
    view=view.view,
    legend=view.legend,
    narrate=words.narrate,
    strategy=RoastStrategy,
)
