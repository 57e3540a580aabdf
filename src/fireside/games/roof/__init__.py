"""The Roof is on Fire: match lines of tiles with cards, and carry them out of the House."""

from fireside.core.box import Box, HouseRule
from fireside.games.roof import happenings, notation, play, position, refusals, view, words
from fireside.games.roof.rules import RoofRules
from fireside.games.roof.settings import RoofSettings
from fireside.games.roof.strategy import RoofStrategy

BOX = Box(
    package=__name__,
    title="The Roof is on Fire",
    blurb="Match long lines of tiles and rescue your things from the burning House.",
    credit=(
        "The Roof is on Fire is a game by Jørgen Brunborg-Næss for the Green Box of Games "
        "(greenboxofgames.com), published under CC BY-NC-SA 4.0. This edition is unofficial."
    ),
    player_counts=range(2, 6),
    first_player_question=None,
    house_rules=(
        HouseRule(
            "mixed_draws",
            "Mixed draws",
            "A turn's two cards may be one from the deck and one from the market.",
        ),
        HouseRule(
            "cross_gaps",
            "Cross gaps",
            "A line may skip over an emptied House stack, instead of stopping there.",
        ),
    ),
    endings=happenings.ENDINGS,
    events=happenings.EVENTS,
    settings_model=RoofSettings,
    make_rules=RoofRules,
    deal=play.deal,
    parse_move=notation.parse_move,
    why_not=refusals.why_not,
    check_position=position.check_position,
    read_position=position.read_position,
    write_position=position.write_position,
    view=view.view,
    legend=view.legend,
    narrate=words.narrate,
    strategy=RoofStrategy,
)
