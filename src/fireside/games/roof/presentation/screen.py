"""The Roof is on Fire in a terminal: its scene, and its moves as a few short questions."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import cast

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from fireside.core.game import Observation
from fireside.core.i18n import listed
from fireside.core.presentation.narration import counted
from fireside.core.presentation.view import View
from fireside.games.roof.components.cells import CELL_CALLED, CELL_NAMES, COLUMNS, RINGS, ring_of
from fireside.games.roof.play.turn import RoofState
from fireside.games.roof.presentation.guide import guide
from fireside.games.roof.presentation.shapes import LineGuide, RoofLegend, RoofView
from fireside.hooks.menu import LONGEST_MENU, Choice, Menu
from fireside.hooks.screen import labelled, seat_name

# Names always go with the colours, so the scene reads the same without them.
_STYLES = {
    "drop": "black on sky_blue1",
    "hammers": "black on grey78",
    "logs": "black on dark_sea_green3",
    "bricks": "black on salmon1",
    "wheel": "black on gold1",
    "arrow": "black on plum2",
}
_WALL = "dark_orange"
_WIDEST_TILE = 9
_MARGIN = 3
# The House's first and last column, or row, counted from 0.
_HOUSE_START, _HOUSE_END = RINGS, RINGS + 1

# The scene shows these plainly enough, so a recap of others' turns leaves them out.
ROUTINE_EVENTS = frozenset({"uncover"})


class _View(View, RoofView):
    pass


def _seen(observation: Observation) -> tuple[_View, RoofLegend]:
    return cast(_View, observation.to_dict()), cast(RoofLegend, observation.legend())


def scene(observation: Observation, names: Sequence[str], width: int) -> RenderableType:
    view, legend = _seen(observation)
    supply = Text(f"{view['deck_size']}    Discards {len(view['discards'])}")
    if view["last_turn"] and not view["over"]:
        supply.append("    This is the last turn!", "bold red")
    rows = [("Market", _chips(legend, view["market"])), ("Deck", supply)]
    cross = _cross(view, width)
    if view["over"]:
        return Group(*cross, "", _scoring(view, legend, names))
    if view["hand"] is not None:
        rows.append(("Your hand", hand(observation)))
    piles = [] if view["kept"] is None else [_scoring(view, legend, names)]
    return Group(*_in_corner(cross, _seats(view, names), width), *piles, labelled(rows))


def hand(observation: Observation) -> Text:
    view, legend = _seen(observation)
    return _chips(legend, view["hand"] or [])


def cards(observation: Observation) -> RenderableType:
    view, legend = _seen(observation)
    settings = legend["settings"]
    return labelled(
        [
            ("Symbols", Text(" ").join(Text(f" {s} ", _STYLES[s]) for s in legend["symbols"])),
            ("Values", Text(f"{listed(map(str, settings['card_values']))} of each symbol")),
            (
                "Sets",
                Text(f"{settings['three_bonus']} for three, {settings['four_bonus']} for four"),
            ),
            ("Discards", _chips(legend, view["discards"])),
        ]
    )


def _card(legend: RoofLegend, key: str) -> str:
    return f"{legend['cards'][key]['symbol']} {legend['cards'][key]['value']}"


def _chips(legend: RoofLegend, keys: Iterable[str]) -> Text:
    # A chip has no space inside, so that a line never breaks in the middle of one.
    chips = [Text(f"[{key}]", _STYLES[legend["cards"][key]["symbol"]]) for key in keys]
    return Text(" ").join(chips) if chips else Text("no cards", "dim")


def _cross(view: _View, width: int) -> list[Text]:
    """The House inside its walls, and as much of the Yard as is in use."""
    rings = max([ring_of(CELL_CALLED[space]) for space in view["yard"]] + [view["open_ring"]])
    steps = range(_HOUSE_START - rings, _HOUSE_END + rings + 1)
    size = max(3, min(_WIDEST_TILE, (width - 6) // len(steps) - 1))
    size = min(size, 7) if rings > 1 else size

    def row(label: str, cells: Iterable[Text], wall: str) -> Text:
        line = Text(f"{label:>2} ", "", no_wrap=True)
        line.stylize("dim")
        for step, cell in zip(steps, cells, strict=False):
            line.append(wall if step in (_HOUSE_START, _HOUSE_END + 1) else " ", _WALL)
            line.append(cell)
        return line

    def wall(corners: str) -> Text:
        edge = corners[0] + "─" * (2 * size + 1) + corners[1]
        return Text(" " * (3 + rings * (size + 1)) + edge, _WALL, no_wrap=True)

    lines = [row("", (Text(COLUMNS[step].center(size), "dim") for step in steps), " ")]
    for step in reversed(steps):
        in_house = step in (_HOUSE_START, _HOUSE_END)
        spaces = [f"{COLUMNS[c]}{step + 1}" for c in steps if in_house or c <= _HOUSE_END]
        lines += [wall("╭╮")] if step == _HOUSE_END else []
        tiles = (_space(view, space, size) for space in spaces)
        lines.append(row(str(step + 1), tiles, "│" if in_house else " "))
        if in_house:
            lines.append(row("", (_height(view, space, size) for space in spaces), "│"))
        lines += [wall("╰╯")] if step == _HOUSE_START else []
    return lines


def _tile_on(view: _View, space: str) -> str | None:
    return view["house"][space]["top"] if space in view["house"] else view["yard"].get(space)


def _space(view: _View, space: str, size: int) -> Text:
    if tile := _tile_on(view, space):
        emphasis = " bold underline" if space == view["carried"] and not view["over"] else ""
        return Text(_shortened(tile, size).center(size), _STYLES[tile] + emphasis)
    is_open = space in CELL_NAMES and ring_of(CELL_CALLED[space]) == view["open_ring"]
    if is_open and view["phase"] == "carry":
        return Text(space.center(size), "bold")
    return Text(("·" if is_open else "").center(size), "dim")


def _shortened(symbol: str, size: int) -> str:
    return ("hamrs" if symbol == "hammers" and size < len("hammer") else symbol)[:size]


def _height(view: _View, space: str, size: int) -> Text:
    if space not in view["house"]:
        return Text(" " * size)
    height = view["house"][space]["height"]
    return Text((f"×{height}" if height else "empty"[:size]).center(size), "dim")


def _seats(view: _View, names: Sequence[str]) -> list[Text]:
    seats = [seat_name(view, names, seat) for seat in range(view["players"])]
    widest = max(name.cell_len for name in seats)
    for name, held, kept in zip(seats, view["hand_sizes"], view["kept_sizes"], strict=True):
        name.align("left", widest)
        name.append(f"{held:>5}{kept:>6}")
    return [Text(" " * widest + " Hand  Kept", "dim"), *seats]


def _in_corner(cross: list[Text], block: list[Text], width: int) -> list[Text]:
    """The cross with a block at its right, as high up as there is room, to save lines."""
    left = width - max(line.cell_len for line in block) - 1
    left = min(left, max(line.cell_len for line in cross) + _MARGIN)
    crowded = [row for row, line in enumerate(cross) if line.cell_len + _MARGIN > left]
    top = max(crowded, default=0) + 1
    lines = cross + [Text() for _ in range(top + len(block) - len(cross))]
    for line, addition in zip(lines[top:], block, strict=False):
        line.align("left", max(left, 0))
        line.append(addition)
    return lines


def _scoring(view: _View, legend: RoofLegend, names: Sequence[str]) -> Table:
    scoring = Table(box=None, pad_edge=False, header_style="dim")
    scoring.add_column("", no_wrap=True)
    for title in ("Values", "Sets", "Total"):
        scoring.add_column(title, justify="right", no_wrap=True)
    scoring.add_column("Kept cards")
    assert view["kept"] is not None and view["scores"] is not None
    for seat, kept in enumerate(view["kept"]):
        points = kept["card_points"], sum(kept["set_points"].values()), view["scores"][seat]
        scoring.add_row(
            seat_name(view, names, seat), *map(str, points), _chips(legend, kept["cards"])
        )
    return scoring


def menu(observation: Observation, names: Sequence[str]) -> Menu:
    view, legend = _seen(observation)
    moves = view["legal_moves"]
    match view["phase"]:
        case "draw" | "earn":
            return _draws(view, legend)
        case "line" | "chain" | "end":
            return _lines(view, legend, cast(RoofState, observation.knowledge.state))
        case "carry":
            return _carries(view)
        case "keep":
            question = "Keep which card?"
        case "discard":
            question = f"Discard which card? The line needs {view['discards_left']} more."
        case _:
            question = f"Discard which card? You may hold {legend['settings']['hand_limit']}."

    def value(move: str) -> int:
        worth = legend["cards"][move.split()[1]]["value"]
        return -worth if view["phase"] == "keep" else worth

    return Menu(
        question, [Choice(_card(legend, m.split()[1]), [m]) for m in sorted(moves, key=value)]
    )


def _draws(view: _View, legend: RoofLegend) -> Menu:
    question = f"Take {counted(view['draws_left'], 'card')}"
    if view["phase"] == "earn":
        question += " for your chain."
    elif view["draws_left"] == legend["settings"]["draws"]:
        question += f". Those from the market may total {view['allowance']}."
    else:
        question = f"Take {view['draws_left']} more."
        if view["source"] != "deck":
            question += f" The market may give up to {view['allowance']}."
    sources = ((move, move.split()[1]) for move in view["legal_moves"])
    return Menu(
        question,
        [
            Choice("From the deck" if card == "deck" else _card(legend, card), [move])
            for move, card in sources
        ],
    )


def _lines(view: _View, legend: RoofLegend, state: RoofState) -> Menu:
    lines = guide(state)["lines"]
    end = Choice("End the turn", ["end"])
    word = "chain" if view["phase"] == "chain" else "line"
    if not lines:
        reason = "That is all for this turn." if view["phase"] == "end" else f"You have no {word}."
        return Menu(reason, [end])
    choices = [_line(view, legend, state, line) for line in lines]
    if len(choices) > LONGEST_MENU:
        by_length: dict[int, list[Choice]] = {}
        for line, choice in zip(lines, choices, strict=True):
            by_length.setdefault(len(line["keep"]) + len(line["discard"]), []).append(choice)
        choices = [
            Choice(f"A {word} of {length} tiles ({len(some)})", Menu(f"Which {word}?", some))
            for length, some in sorted(by_length.items(), reverse=True)
        ]
    return Menu(f"Play a {word}?", [*choices, end])


def _line(view: _View, legend: RoofLegend, state: RoofState, line: LineGuide) -> Choice:
    """A line, and then the suggested cards for it unless there is no other way to pay."""
    move = line["move"]
    spaces = [CELL_NAMES[cell] for cell in state.moves.by_text[move].cells]
    tiles = [tile for space in spaces if (tile := _tile_on(view, space))]
    kept = f"keeps {counted(line['points'], 'point')}" if line["keep"] else "keeps nothing"
    label = f"{', '.join(tiles)}: {kept}"
    payment = [("discard", line["discard"]), ("keep", line["keep"])]
    paid = [move, *(f"{verb} {card}" for verb, cards in payment for card in cards)]
    matching = Counter(
        card for card in view["hand"] or [] if legend["cards"][card]["symbol"] in tiles
    )
    if not line["keep"] and matching.total() == len(tiles):
        return Choice(label, paid)
    suggestion = "; ".join(
        f"{verb} {listed(_card(legend, card) for card in cards)}"
        for verb, cards in reversed(payment)
        if cards
    )
    ways = [Choice(suggestion.capitalize(), paid, ""), Choice("Choose card by card", [move], "")]
    return Choice(label, Menu("With which cards?", ways), move)


def _carries(view: _View) -> Menu:
    tiles = []
    for stack, moves in groupby(view["legal_moves"], key=lambda move: move.split()[1]):
        tile = f"the {_tile_on(view, stack)} on {stack}"
        spaces = [Choice(move.split()[2], [move]) for move in sorted(moves)]
        tiles.append((tile, stack, Menu(f"Carry {tile} to which space?", spaces)))
    if len(tiles) == 1:
        return tiles[0][2]
    choices = [Choice(tile.capitalize(), spaces, f"carry {stack}") for tile, stack, spaces in tiles]
    return Menu("Carry which tile out of the House?", choices)
