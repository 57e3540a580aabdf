"""Roast in a terminal: its table, and its moves as a few short questions."""

from collections import Counter
from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from fireside.core.box import Json
from fireside.core.menu import LONGEST_MENU, Choice, Menu, Pick
from fireside.core.narration import counted, listed, tallied
from fireside.core.observation import Observation
from fireside.core.screen import labelled, seat_name
from fireside.games.roast.guide import guide
from fireside.games.roast.rules import STICK_LETTERS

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

# The table shows these plainly enough, so a recap of others' turns leaves them out.
ROUTINE_EVENTS = frozenset({"draw", "rise"})


def table(observation: Observation, names: Sequence[str], width: int) -> RenderableType:
    view, legend = observation.to_dict(), observation.legend()
    parts: list[RenderableType] = [_campfire(view, legend), _seats(view, legend, names, width)]
    if view["hand"] is not None and not view["over"]:
        cards = legend["cards"]
        specials = [cards[key] for key in Counter(view["hand"]) if cards[key]["kind"] == "special"]
        texts = [(f"  {card['name']}", Text(card["text"], "dim")) for card in specials]
        parts += ["", labelled([("Your hand", hand(observation)), *texts])]
    return Group(*parts)


def hand(observation: Observation) -> Text:
    cards = observation.legend()["cards"]
    chips = [
        Text(f"[{cards[key]['name']}]", _CARD_STYLES.get(key) or _CARD_STYLES[cards[key]["kind"]])
        for key in _in_order(cards, observation.to_dict()["hand"])
    ]
    return Text(" ").join(chips) if chips else Text("no cards", "dim")


def cards(observation: Observation) -> RenderableType:
    discarded = Counter(observation.to_dict()["discards"])
    listing = Table(box=None, pad_edge=False, header_style="dim")
    listing.add_column("Card", style="bold", max_width=24, overflow="fold")
    for title in ("In all", "Discarded"):
        listing.add_column(title, justify="right", no_wrap=True)
    listing.add_column("")
    every = observation.legend()["cards"]
    for key in _in_order(every, [key for key in every if every[key]["copies"]]):
        card = every[key]
        counts = str(card["copies"]), str(discarded[key] or "")
        listing.add_row(Text(card["name"]), *counts, Text(card["text"]))
    return listing


def _in_order(cards: Json, keys: Sequence[str]) -> list[str]:
    kinds = ["mallow", "special", "food", "event"]
    return sorted(keys, key=lambda key: (kinds.index(cards[key]["kind"]), key))


def _campfire(view: Json, legend: Json) -> Table:
    cards, left = legend["cards"], view["fires_to_end"] - view["fires"]
    flames = _FLAMES[0 if left <= 0 else 1 if view["fires"] else 2]
    fire = Text(f"{cards['fire']['name']}: drawn {view['fires']} of {view['fires_to_end']}.")
    if view["fire_depth"] and view["deck_size"] > view["fire_depth"] and not view["over"]:
        fire.append(f" None in the next {view['deck_size'] - view['fire_depth']} cards.")
    elif left == 1 and not view["over"]:
        fire.append(" The next one ends the game!", "bold red")
    food = [cards[key]["name"] for key in view["discards"] if cards[key]["kind"] == "food"]
    piles = f"Deck {view['deck_size']}    Discards {len(view['discards'])}"
    scene = Table.grid(padding=(0, 3))
    scene.add_column(no_wrap=True)
    scene.add_row(Text(flames[0], "gold1"))
    scene.add_row(Text(flames[1], "bold dark_orange"), fire)
    scene.add_row(Text(_LOGS, "orange4"), Text(piles + (f", with {tallied(food)}" if food else "")))
    return scene


def _seats(view: Json, legend: Json, names: Sequence[str], width: int) -> Table:
    settings = legend["settings"]
    roomy = settings["burn_level"] <= 5 and settings["sticks"] * _FULL_STICK_WIDTH + 30 <= width
    seats = Table(box=None, pad_edge=False, collapse_padding=True, header_style="dim")
    seats.add_column("", no_wrap=True)
    for title in ("Score", "Hand"):
        seats.add_column(title, justify="right", no_wrap=True)
    for letter in STICK_LETTERS[: settings["sticks"]]:
        seats.add_column(f" Stick {letter}", min_width=_FULL_STICK_WIDTH - 2 if roomy else None)
    for seat, sticks in enumerate(view["sticks"]):
        name = seat_name(view, names, seat, f"{seat} ")
        if seat in view["guarded"]:
            name.append("\n    guarded", "green")
        score = Text(str(view["scores"][seat]), "bold")
        drawn = (_stick(stick, settings, roomy) for stick in sticks)
        seats.add_row(name, score, str(view["hand_sizes"][seat]), *drawn)
    return seats


def _stick(stick: Json | None, settings: Json, roomy: bool) -> Text:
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
    view, legend = observation.to_dict(), observation.legend()
    cards, settings = legend["cards"], legend["settings"]
    by_verb: dict[str, list[str]] = {}
    for move in view["legal_moves"]:
        by_verb.setdefault(move.split()[0], []).append(move)
    if "feed" in by_verb:
        return _feeds(view, cards, by_verb["feed"])

    def pick(verb: str, most: int, keys: list[str]) -> Pick:
        held = [(key, cards[key]["name"]) for key in _in_order(cards, keys)]
        most = min(most, len(held))
        how = "Pick one." if most == 1 else f"List up to {most}, as in: 1 2"
        return Pick(f"{verb.capitalize()} which? {how}", verb, held)

    choices = []
    for move in by_verb.get("smore", []):
        points = counted(_own_stick(view, move[-1])["points"], "point")
        choices.append(Choice(f"Make a s'more of stick {move[-1]}, for {points}", [move]))
    if "roast" in by_verb:
        mallows = [key for key in view["hand"] if cards[key]["kind"] != "food"]
        roasts = pick("roast", settings["stick_capacity"], mallows)
        choices.append(Choice("Put mallows on a stick", roasts, "roast"))
    if "use" in by_verb:
        uses = _uses(view, cards, names, guide(observation)["specials"])
        choices.append(Choice("Use a special mallow", uses, "use"))
    if "swap" in by_verb:
        swaps = pick("swap", settings["swap_limit"], view["hand"])
        choices.append(Choice("Swap cards for new ones", swaps, "swap"))
    warnings = [
        f"Stick {letter} burns when this turn ends"
        + (", unless you make a s'more of it." if f"smore {letter}" in view["legal_moves"] else ".")
        for letter, stick in zip(STICK_LETTERS, view["sticks"][view["seat"]], strict=False)
        if stick and stick["about_to_burn"]
    ]
    question = f"You have {counted(view['actions_left'], 'action')} left."
    return Menu(question, [*choices, Choice("End the turn", ["end"])], warnings)


def _own_stick(view: Json, letter: str) -> Json:
    stick: Json = view["sticks"][view["seat"]][STICK_LETTERS.index(letter)]
    return stick


def _load(stick: Json) -> str:
    return f"{counted(len(stick['cards']), 'mallow')} at level {stick['level']}"


def _feeds(view: Json, cards: Json, moves: list[str]) -> Menu:
    def label(food: str) -> str:
        if food in ("chocolate", "gram"):
            return f"One {cards[food]['name']}"
        return f"Stick {food}: {_load(_own_stick(view, food))}"

    choices = [Choice(label(move.split()[1]), [move]) for move in moves]
    return Menu(f"{cards['bears']['name']}! What do you feed them?", choices)


def _uses(view: Json, cards: Json, names: Sequence[str], specials: Json) -> Menu:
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
    view: Json, cards: Json, names: Sequence[str], special: str, uses: dict[str, list[str]]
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


def _target(view: Json, cards: Json, names: Sequence[str], pick: str) -> str:
    kind, which = pick.split()
    if kind == "card":
        return f"{cards[which]['name']}"
    seat = int(which.rstrip(STICK_LETTERS))
    mine = seat == view["seat"]
    if kind == "seat":
        facts = counted(view["scores"][seat], "point"), counted(view["hand_sizes"][seat], "card")
        return f"{'You' if mine else names[seat]}: {listed(facts)}"
    stick = view["sticks"][seat][STICK_LETTERS.index(which[-1])]
    return f"{'Your' if mine else names[seat] + '’s'} stick {which[-1]}: {_load(stick)}"
