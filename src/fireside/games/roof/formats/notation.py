"""Reading Roof's moves as people type them."""

import re

from fireside.core.errors import IllegalMove, MalformedMove, did_you_mean, quoted
from fireside.games.roof.components.cells import CELL_CALLED, COLUMNS, in_house
from fireside.games.roof.components.rules import RoofRules
from fireside.games.roof.play.moves import RoofMove, RoofMoves

_FORMS = {
    "draw": "draw deck, or draw logs3",
    "line": "line e6 h6",
    "discard": "discard drop1",
    "keep": "keep arrow6",
    "carry": "carry f6 e7",
    "end": "end",
}


def parse_move(rules: RoofRules, moves: RoofMoves, words: list[str]) -> RoofMove:
    verb, *rest = words or [""]
    if verb not in _FORMS:
        hint = did_you_mean(verb, _FORMS) or f": a move starts with {', '.join(_FORMS)}"
        raise MalformedMove(f"{quoted(verb)} is not a move{hint}")
    # Spaces may fall anywhere, as in "logs 3" or "e6h6".
    text = "".join(rest)
    if verb in ("line", "carry"):
        cells = re.fullmatch(r"([a-z][0-9]{1,2})-?([a-z][0-9]{1,2})", text)
        if cells:
            text = (_line if verb == "line" else _carry)(_cell(cells[1]), _cell(cells[2]))
    move = moves.by_text.get(f"{verb} {text}".strip())
    if move is not None:
        return move
    if verb in ("draw", "discard", "keep") and text:
        choices = [*rules.keys, "deck"] if verb == "draw" else rules.keys
        raise MalformedMove(f"there is no card {quoted(text)}{did_you_mean(text, choices)}")
    raise MalformedMove(f"write it like this: {_FORMS[verb]}")


def _cell(name: str) -> str:
    if name[0] not in COLUMNS or name[1] == "0" or int(name[1:]) > len(COLUMNS):
        raise MalformedMove(f"there is no space {name!r}: they run from a to l, and 1 to 12")
    if name not in CELL_CALLED:
        raise IllegalMove(f"{name} is in a corner, and tiles lie only in line with the House")
    return name


def _line(one: str, other: str) -> str:
    if one == other:
        raise IllegalMove("a line needs at least two tiles")
    if one[0] != other[0] and one[1:] != other[1:]:
        raise IllegalMove("a line must be straight, along one row or one column")
    low, high = sorted((one, other), key=lambda name: (name[0], int(name[1:])))
    along_row = low[1:] == high[1:]
    if (low[1:] not in ("6", "7")) if along_row else (low[0] not in "fg"):
        raise IllegalMove("a line must run along one of the House's own rows or columns")
    return f"{low} {high}"


def _carry(stack: str, space: str) -> str:
    if not in_house(CELL_CALLED[stack]):
        raise IllegalMove(f"a tile is carried out of the House, and {stack} is in the Yard")
    if in_house(CELL_CALLED[space]):
        raise IllegalMove(f"a tile is carried into the Yard, and {space} is in the House")
    return f"{stack} {space}"
