"""Roast in the workshop, and its numbers in Rules."""

from itertools import groupby

from fireside.core.box import Json
from fireside.core.i18n import listed, paragraph, tr, trc, trn
from fireside.games.roast.components.rules import RoastRules
from fireside.games.roast.effects.special import EFFECTS, Special, make_rules
from fireside.games.roast.formats.settings import MAX_FLAVOUR, MAX_SPECIALS, PICTURES, PLAYER_COUNTS
from fireside.games.roast.presentation import diagnosis
from fireside.games.roast.presentation.shapes import RoastLegend
from fireside.games.roast.presentation.view import fire_text, legend
from fireside.hooks.blueprint import Blueprint, CardList, Group

# Listing all that a stick can hold is the slow part of making rules.
_QUICK = {"stick_capacity": 1}


def _by_players(key: str) -> dict[str, str]:
    return {
        f"{key}.{count}": trn("{count} player", "{count} players", count) for count in PLAYER_COUNTS
    }


def _stand_in_rules(settings: Json, players: int) -> RoastRules:
    """Stand-in rules that give the same card texts, even if the real deck cannot be dealt."""
    cards = {key: card | {"per_pack": 0, "extra": 2} for key, card in settings["cards"].items()}
    return make_rules(settings | _QUICK | {"cards": cards, "hand_size": 0}, players)


def _effect_names() -> dict[str, str]:
    return {effect.key: effect().label() for effect in EFFECTS}


def _effects(settings: Json) -> dict[str, tuple[str, str]]:
    rules, names = _stand_in_rules(settings, PLAYER_COUNTS[0]), _effect_names()
    keys = [effect.key for effect in EFFECTS]
    return {key: (names[key], Special({key: 1}).text(rules)) for key in keys}


def _pictures() -> dict[str, str]:
    names = _effect_names() | {
        "mallow": trc("picture", "Mallow"),
        "dozing": trc("picture", "Dozing mallow"),
        "cosy": trc("picture", "Cosy mallow"),
        "blissful": trc("picture", "Blissful mallow"),
        "basking": trc("picture", "Basking mallow"),
        "alarmed": trc("picture", "Alarmed mallow"),
        "burnt": trc("picture", "Burnt mallow"),
        "special": trc("picture", "Special mallow"),
        "chocolate": trc("picture", "Chocolate"),
        "gram": trc("picture", "Gram"),
        "smore": trc("picture", "S’more"),
        "bears": trc("picture", "Bears"),
        "fire": trc("picture", "Fire"),
        "hurry": trc("picture", "Hurry"),
        "sprinkles": trc("picture", "Sprinkles"),
        "sun": trc("picture", "Sun"),
        "storm": trc("picture", "Storm"),
        "picnic": trc("picture", "Picnic"),
    }
    return {key: names[key] for key in PICTURES}


def _preview(settings: Json, players: int) -> RoastLegend:
    rules = _stand_in_rules(settings, players)
    shown = legend(rules, dict(settings))
    # A printed card goes to tables of every size.
    shown["cards"]["fire"]["text"] = _fire_at_every_table(rules, settings["fires_to_end"])
    packs = settings["packs"][str(players)]
    for key, card in settings["cards"].items():
        shown["cards"][key]["copies"] = card["per_pack"] * packs + card["extra"]
    return shown


def _fire_at_every_table(rules: RoastRules, fires_to_end: dict[str, int]) -> str:
    """When the fire ends a game: "the first time this is drawn with 2 players and the second…"."""
    tables: dict[int, list[str]] = {}
    for fires, run in groupby(PLAYER_COUNTS, lambda players: fires_to_end[str(players)]):
        fewest, *more = run
        # Translators: A range of numbers of players.
        span = tr("{fewest} to {most}", fewest=fewest, most=more[-1]) if more else str(fewest)
        tables.setdefault(fires, []).append(span)
    first, *others = tables
    exceptions = [
        # Translators: On the fire card, after its usual rule. {players} is such as "3 to 6".
        trn(
            "With {players} players, it must be drawn once.",
            "With {players} players, it must be drawn {count} times.",
            fires,
            players=listed(tables[fires], "or"),
        )
        for fires in others
    ]
    return paragraph([fire_text(rules, first), *exceptions])


def _groups() -> list[Group]:
    return [
        Group(
            tr("A turn"),
            {
                "hand_size": tr("Cards in a hand"),
                "actions": tr("Actions in a turn"),
                "swap_limit": tr("Most cards in a swap"),
            },
        ),
        Group(
            tr("Roasting"),
            {
                "sticks": tr("Sticks for each player"),
                "stick_capacity": tr("Most mallows on a stick"),
                "burn_level": tr("Top level before burning"),
            },
        ),
        Group(
            tr("What the bears demand"),
            {
                "bears_demand.chocolate": tr("Chocolates"),
                "bears_demand.gram": tr("Grams"),
                "bears_demand.mallow": tr("Plain mallows"),
            },
            tr("Any one of these saves a stick. They refuse a kind that is set to 0."),
        ),
        Group(
            tr("Packs in the deck"),
            _by_players("packs"),
            tr("Each pack holds every card's count. For a real box, use one pack."),
        ),
        Group(tr("Fire cards that end the game"), _by_players("fires_to_end")),
        Group(tr("A stalled game"), {"idle_rounds": tr("Rounds with no draw that end the game")}),
    ]


BLUEPRINT = Blueprint(
    _groups,
    CardList(
        # One pack, so that a card's count is simply how many there are.
        blank={
            "preset": "empty",
            "packs": 1,
            "cards": {
                "mallow": {"per_pack": 54},
                "chocolate": {"per_pack": 30},
                "gram": {"per_pack": 30},
                "bears": {"per_pack": 3},
                "fire": {"per_pack": 2, "extra": 0},
            },
        },
        fixed={
            "mallow": ("Marshmallow", "Plain mallow", "Plain marshmallow"),
            "chocolate": ("Chocolate bar", "Chocolate square"),
            "gram": ("Gram cracker", "Graham", "Graham cracker", "Cracker"),
            "bears": (),
            "fire": (),
        },
        most_specials=MAX_SPECIALS,
        longest_flavour=MAX_FLAVOUR,
        pictures=_pictures,
        effects=_effects,
        preview=_preview,
        why_no_score=diagnosis.why_no_score,
        looping=diagnosis.looping,
        bonus_points=diagnosis.bonus_points,
    ),
    quick=_QUICK,
)
