"""Roast in a terminal: its scene, and its moves as a few short questions."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeAlias, cast

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from fireside.core.game import Observation
from fireside.core.i18n import listed
from fireside.core.presentation.narration import counted, tallied
from fireside.core.presentation.view import View
from fireside.games.roast.components.rules import BEARS_DEMAND
from fireside.games.roast.components.sticks import LETTERS
from fireside.games.roast.play.turn import RoastState
from fireside.games.roast.presentation.guide import guide
from fireside.games.roast.presentation.shapes import (
    CardLegend,
    RoastLegend,
    RoastView,
    SettingsLegend,
    SpecialGuide,
    StickView,
)
from fireside.hooks.menu import LONGEST_MENU, Choice, Menu, Pick
from fireside.hooks.screen import labelled, seat_name

_CARD_STYLES = {
    "mallow": "black on grey93",
    "special": "black on plum2",
    "chocolate": "bright_white on orange4",
    "gram": "black on light_goldenrod2",
}
_BROWNING = ("", "wheat1", "light_goldenrod2", "orange1", "dark_orange3", "red3")
# The flames, from the last embers up to a full fire.
_FLAMES = (
    ("        ", "  . '.  "),
    ("        ", "  (,)(  "),
    ("  ( )   ", " ) ( )( "),
)
_LOGS = " ╳═╳═╳═╳"
_FULL_STICK_WIDTH = 25

# The scene shows these plainly enough, so a recap of others' turns leaves them out.
ROUTINE_EVENTS = frozenset({"draw", "rise"})


class _View(View, RoastView):
    pass


_Cards: TypeAlias = dict[str, CardLegend]


def _seen(observation: Observation) -> tuple[_View, RoastLegend]:
    return cast(_View, observation.to_dict()), cast(RoastLegend, observation.legend())


def scene(observation: Observation, names: Sequence[str], width: int) -> RenderableType:
    view, legend = _seen(observation)
    parts: list[RenderableType] = [_campfire(view, legend), _seats(view, legend, names, width)]
    if view["hand"] is not None and not view["over"]:
        cards = legend["cards"]
        specials = [cards[key] for key in Counter(view["hand"]) if cards[key]["kind"] == "special"]
        texts = [(f"  {card['name']}", Text(card["text"], "dim")) for card in specials]
        parts += ["", labelled([("Your hand", hand(observation)), *texts])]
    return Group(*parts)


def hand(observation: Observation) -> Text:
    view, legend = _seen(observation)
    cards = legend["cards"]
    chips = [
        Text(f"[{cards[key]['name']}]", _CARD_STYLES.get(key) or _CARD_STYLES[cards[key]["kind"]])
        for key in _in_order(cards, view["hand"] or [])
    ]
    return Text(" ").join(chips) if chips else Text("no cards", "dim")


def cards(observation: Observation) -> RenderableType:
    view, legend = _seen(observation)
    discarded = Counter(view["discards"])
    listing = Table(box=None, pad_edge=False, header_style="dim")
    listing.add_column("Card", style="bold", max_width=24, overflow="fold")
    for title in ("In all", "Discarded"):
        listing.add_column(title, justify="right", no_wrap=True)
    listing.add_column("")
    every = legend["cards"]
    for key in _in_order(every, [key for key in every if every[key]["copies"]]):
        card = every[key]
        counts = str(card["copies"]), str(discarded[key] or "")
        listing.add_row(Text(card["name"]), *counts, Text(card["text"]))
    return listing


def _in_order(cards: _Cards, keys: Sequence[str]) -> list[str]:
    kinds = ["mallow", "special", "food", "event"]
    return sorted(keys, key=lambda key: (kinds.index(cards[key]["kind"]), key))


def _campfire(view: _View, legend: RoastLegend) -> Table:
    cards, left = legend["cards"], view["fires_to_end"] - view["fires"]
    flames = _FLAMES[0 if left <= 0 else 1 if view["fires"] else 2]
    fire = Text(f"{cards['fire']['name']}: drawn {view['fires']} of {view['fires_to_end']}.")
    if view["fire_depth"] and view["deck_size"] > view["fire_depth"] and not view["over"]:
        fire.append(f" It is not in the top {view['deck_size'] - view['fire_depth']} cards.")
    elif left == 1 and not view["over"]:
        ends = "brings on the last round" if "last_seat" in view else "ends the game"
        fire.append(f" The next one {ends}!", "bold red")
    elif left == 0 and not view["over"]:
        which = "This" if view.get("in_last_round") else "The next"
        fire.append(f" {which} round is the last!", "bold red")
    food = [cards[key]["name"] for key in view["discards"] if cards[key]["kind"] == "food"]
    piles = f"Deck {view['deck_size']}    Discards {len(view['discards'])}"
    grid = Table.grid(padding=(0, 3))
    grid.add_column(no_wrap=True)
    grid.add_row(Text(flames[0], "gold1"))
    grid.add_row(Text(flames[1], "bold dark_orange"), fire)
    grid.add_row(Text(_LOGS, "orange4"), Text(piles + (f", with {tallied(food)}" if food else "")))
    return grid


def _seats(view: _View, legend: RoastLegend, names: Sequence[str], width: int) -> Table:
    settings = legend["settings"]
    roomy = settings["burn_level"] <= 5 and settings["sticks"] * _FULL_STICK_WIDTH + 30 <= width
    seats = Table(box=None, pad_edge=False, collapse_padding=True, header_style="dim")
    seats.add_column("", no_wrap=True)
    for title in ("Score", "Hand"):
        seats.add_column(title, justify="right", no_wrap=True)
    for letter in LETTERS[: settings["sticks"]]:
        seats.add_column(f" Stick {letter}", min_width=_FULL_STICK_WIDTH - 2 if roomy else None)
    for seat, sticks in enumerate(view["sticks"]):
        name = seat_name(view, names, seat, f"{seat} ")
        if seat in view["guarded"]:
            name.append("\n    guarded", "green")
        if "stalled" in view and view["stalled"][seat]:
            name.append(f"\n    loses {counted(view['stalled'][seat], 'action')}", "red")
        score = Text(str(view["scores"][seat]), "bold")
        drawn = (_stick(stick, settings, roomy) for stick in sticks)
        seats.add_row(name, score, str(view["hand_sizes"][seat]), *drawn)
    return seats


def _stick(stick: StickView | None, settings: SettingsLegend, roomy: bool) -> Text:
    length, top = settings["stick_capacity"] + 1, settings["burn_level"]
    if stick is None:
        return Text(" " + "─" * length, "dim")
    mallows, level = len(stick["cards"]), stick["level"]
    colour = _BROWNING[-(-level * (len(_BROWNING) - 1) // top)]
    drawn = Text.assemble((" " + "─" * (length - mallows), "dim"), ("●" * mallows, colour))
    if roomy:
        drawn.append(" " + "■" * level, colour).append("□" * (top - level), "dim")
    drawn.append(f" L{level} {counted(stick['points'], 'pt')}")
    return drawn.append("!", "bold red") if stick["about_to_burn"] else drawn


def menu(observation: Observation, names: Sequence[str]) -> Menu:
    view, legend = _seen(observation)
    cards, settings, held = legend["cards"], legend["settings"], view["hand"] or []
    by_verb: dict[str, list[str]] = {}
    for move in view["legal_moves"]:
        by_verb.setdefault(move.split()[0], []).append(move)
    if "feed" in by_verb:
        return _feeds(view, legend, by_verb["feed"])

    def pick(verb: str, most: int, keys: list[str]) -> Pick:
        offered = [(key, cards[key]["name"]) for key in _in_order(cards, keys)]
        most = min(most, len(offered))
        how = "Pick one." if most == 1 else f"List up to {most}, as in: 1 2"
        return Pick(f"{verb.capitalize()} which? {how}", verb, offered)

    choices = []
    for move in by_verb.get("smore", []):
        points = counted(_loaded(view, view["seat"], move[-1])["points"], "point")
        choices.append(Choice(f"Make a s'more of stick {move[-1]}, for {points}", [move]))
    if "roast" in by_verb:
        mallows = [key for key in held if cards[key]["kind"] != "food"]
        roasts = pick("roast", settings["stick_capacity"], mallows)
        choices.append(Choice("Put mallows on a stick", roasts, "roast"))
    if "use" in by_verb:
        uses = _uses(
            view, cards, names, guide(cast(RoastState, observation.knowledge.state))["specials"]
        )
        choices.append(Choice("Use a special mallow", uses, "use"))
    if "swap" in by_verb:
        swaps = pick("swap", settings["swap_limit"], held)
        choices.append(Choice("Swap cards for new ones", swaps, "swap"))
    warnings = [
        f"Stick {letter} burns when this turn ends"
        + (", unless you make a s'more of it." if f"smore {letter}" in view["legal_moves"] else ".")
        for letter, stick in zip(LETTERS, view["sticks"][view["turn"]], strict=False)
        if stick and stick["about_to_burn"]
    ]
    question = f"You have {counted(view['actions_left'], 'action')} left."
    return Menu(question, [*choices, Choice("End the turn", ["end"])], warnings)


def _loaded(view: _View, seat: int | None, letter: str) -> StickView:
    stick = None if seat is None else view["sticks"][seat][LETTERS.index(letter)]
    assert stick is not None
    return stick


def _load(stick: StickView) -> str:
    return f"{counted(len(stick['cards']), 'mallow')} at level {stick['level']}"


def _feeds(view: _View, legend: RoastLegend, moves: list[str]) -> Menu:
    cards, demand = legend["cards"], legend["settings"].get("bears_demand", BEARS_DEMAND)

    def label(food: str) -> str:
        if food in demand:
            name = cards[food]["name"]
            return f"One {name} card" if demand[food] == 1 else f"{name} ×{demand[food]}"
        return f"Stick {food}: {_load(_loaded(view, view['seat'], food))}"

    choices = [Choice(label(move.split()[1]), [move]) for move in moves]
    return Menu(f"{cards['bears']['name']}! What do you feed them?", choices)


def _uses(
    view: _View, cards: _Cards, names: Sequence[str], specials: dict[str, SpecialGuide]
) -> Menu:
    choices = []
    for key, special in specials.items():
        if special["refusal"] is None:
            uses = {move: _with_owners(special["uses"], move) for move in special["uses"]}
            then = _targets(view, cards, names, key, uses)
            choices.append(Choice(cards[key]["name"], then, f"use {key}"))
    return Menu("Use which?", choices)


def _with_owners(uses: dict[str, list[str]], move: str) -> list[str]:
    """A use's picks. When there are many sticks to aim at, their owner is picked first."""
    picks = list(uses[move])
    sticks = [step for step, pick in enumerate(picks) if pick.startswith("stick")]
    if sticks and len({others[sticks[-1]] for others in uses.values()}) > LONGEST_MENU:
        picks.insert(sticks[-1], f"seat {picks[sticks[-1]].split()[1][:-1]}")
    return picks


def _targets(
    view: _View, cards: _Cards, names: Sequence[str], special: str, uses: dict[str, list[str]]
) -> Menu | list[str]:
    """One question for each thing that these uses have yet to pick."""
    picks_left = next(iter(uses.values()))
    if not picks_left:
        return list(uses)
    branches: dict[str, dict[str, list[str]]] = {}
    for move, (pick, *rest) in uses.items():
        branches.setdefault(pick, {})[move] = rest
    giving = sum(pick.startswith("stick") for pick in picks_left) > 1
    asked = {"stick": "on which stick", "seat": "on whom", "card": "to take which"}
    name = cards[special]["name"]
    return Menu(
        "Give which stick?" if giving else f"Use {name} {asked[picks_left[0].split()[0]]}?",
        [
            Choice(_target(view, cards, names, pick), _targets(view, cards, names, special, rest))
            for pick, rest in branches.items()
        ],
    )


def _target(view: _View, cards: _Cards, names: Sequence[str], pick: str) -> str:
    kind, which = pick.split()
    if kind == "card":
        return f"{cards[which]['name']}"
    seat = int(which.rstrip(LETTERS))
    mine = seat == view["seat"]
    if kind == "seat":
        facts = counted(view["scores"][seat], "point"), counted(view["hand_sizes"][seat], "card")
        return f"{'You' if mine else names[seat]}: {listed(facts)}"
    stick = _loaded(view, seat, which[-1])
    return f"{'Your' if mine else names[seat] + '’s'} stick {which[-1]}: {_load(stick)}"
