"""Roast: brown your mallows as long as you dare, then turn them into s'mores."""

from fireside.core.box import Box, HouseRule, Preset
from fireside.games.roast.bot.features import RoastNetworkStrategy
from fireside.games.roast.bot.strategy import RoastStrategy
from fireside.games.roast.components.events import ENDINGS, EVENTS
from fireside.games.roast.effects.special import EFFECTS, HOLD_WEIGHTS, USE_WEIGHTS, make_rules
from fireside.games.roast.formats.notation import parse_move
from fireside.games.roast.formats.position import check_position, read_position, write_position
from fireside.games.roast.formats.settings import PLAYER_COUNTS, RoastSettings
from fireside.games.roast.formats.tensor import RoastPlanes
from fireside.games.roast.play.moves import RoastMoves
from fireside.games.roast.play.turn import deal
from fireside.games.roast.presentation import measures
from fireside.games.roast.presentation.blueprint import BLUEPRINT
from fireside.games.roast.presentation.guide import guide, move_details
from fireside.games.roast.presentation.lesson import LESSONS
from fireside.games.roast.presentation.narration import narrate
from fireside.games.roast.presentation.reasons import REASONS
from fireside.games.roast.presentation.refusals import refusal
from fireside.games.roast.presentation.view import legend, view
from fireside.hooks.game_hooks import GameHooks, Screen, StrategyFactory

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
        HouseRule(
            "finish_round",
            "Last round",
            "When the fire dies, the round is finished, and then everyone takes one last turn.",
        ),
    ),
    make_rules=make_rules,
    list_moves=RoastMoves,
    deal=deal,
    endings=ENDINGS,
    events=[*EVENTS, *(effect.event for effect in EFFECTS if effect.event)],
    settings_model=RoastSettings,
    parse_move=parse_move,
    check_position=check_position,
    read_position=read_position,
    write_position=write_position,
    view=view,
    legend=legend,
    refusal=refusal,
    narrate=narrate,
    presets=(
        Preset("campout", "Campout", "Pranks, sweet toppings and a fair chance for every seat."),
        Preset("little", "Little campers", "Short and gentle, for a child who cannot read yet."),
        Preset("classic", "Classic", "Our first deck, with eight special mallows."),
        Preset("empty", "Empty deck", "No special mallows, so that you can add yours.", False),
    ),
)


def _screen() -> Screen:
    from fireside.games.roast.presentation import screen

    return screen


HOOKS = GameHooks(
    BOX,
    strategies=StrategyFactory(
        RoastStrategy, f"{__name__}.bot", HOLD_WEIGHTS | USE_WEIGHTS, RoastNetworkStrategy
    ),
    reason=REASONS,
    guide=guide,
    move_details=move_details,
    lessons=LESSONS,
    screen=_screen,
    measures=measures,
    planes=RoastPlanes,
    blueprint=BLUEPRINT,
)
