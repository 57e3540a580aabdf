"""How the puzzles have gone for whoever is asking, and which they should try next."""

import time
from collections.abc import Sequence

from fireside import games
from fireside.api.request import Request, Route
from fireside.core.input.validation import Strict
from fireside.profiles.entries import PuzzleTry
from fireside.profiles.rating import next_puzzle, rating_of, tried_and_solved
from fireside.profiles.record import entries_of
from fireside.profiles.shapes import YourPuzzles
from fireside.table.presentation.puzzles import puzzle_called


class Tried(Strict):
    solved: bool


async def your_puzzles(request: Request) -> YourPuzzles:
    return _standing(request, await _tries(request), request.query.get("after"))


async def keep_try(request: Request) -> YourPuzzles:
    caller, sent = await request.caller(), await request.body(Tried)
    puzzle, tries = puzzle_called(request.box(), request.path["puzzle"]), await _tries(request)
    if not any((each.puzzle, each.solved) == (puzzle.id, sent.solved) for each in tries):
        # Always after the others, so that a clock set back cannot make a second try the first.
        at = max([time.time(), *(each.at + 0.001 for each in tries)])
        new = PuzzleTry(
            game=request.box().name,
            puzzle=puzzle.id,
            difficulty=puzzle.difficulty,
            solved=sent.solved,
            at=round(at, 3),
        )
        request.allowance.spend("storage")
        await request.rooms.services.store.keep([new.belonging(caller.holder)])
        tries.append(new)
    return _standing(request, tries, puzzle.id)


async def _tries(request: Request) -> list[PuzzleTry]:
    game, caller = request.box().name, await request.caller()
    tries = await entries_of(request.rooms.services.store, caller, PuzzleTry)
    return [each for each in tries if each.game == game]


def _standing(request: Request, tries: Sequence[PuzzleTry], after: str | None) -> YourPuzzles:
    listed = list(games.hooks(request.box()).puzzles.shipped.values())
    tried, solved = tried_and_solved(tries)
    return {
        "rating": rating_of(tries),
        "untried": [each.id for each in listed if each.id not in tried],
        "unsolved": sum(each.id not in solved for each in listed),
        "next": next_puzzle(listed, tries, after),
        "site": request.site(),
    }


routes = [
    Route("GET", "/api/me/puzzles/{game}", your_puzzles),
    Route("POST", "/api/me/puzzles/{game}/{puzzle}", keep_try),
]
