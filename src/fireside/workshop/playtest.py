"""Testing a deck with bots, in short batches that each carry on from the last.

A batch stops on time even in mid-game. The bots have no memory, so the next one takes up that
game exactly, and where the batches fall makes no difference to any game.
"""

import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import islice

from fireside import games
from fireside.bots import make_bot
from fireside.core.box import AnyBox
from fireside.core.edition import edition_of
from fireside.core.errors import InputError
from fireside.core.game import Game, begin
from fireside.core.i18n import tr
from fireside.core.start import Start
from fireside.hooks.measures import Specials
from fireside.lab.measures import measure
from fireside.lab.playing.loop import play_moves
from fireside.workshop import findings
from fireside.workshop.shapes import MAX_GAMES, MAX_MOVES, Batch, BatchToPlay, Progress

BATCH_SECONDS = 0.75
TEST_SECONDS = 45


def play_batch(box: AnyBox, asked: BatchToPlay, seconds: float = BATCH_SECONDS) -> Batch:
    started = time.monotonic()
    edition = edition_of(box, box.settings(asked.rules), asked.players)
    so_far = asked.progress or Progress(games=0, seconds=0, moves=[], seen={})
    seen = _unpacked(so_far)
    played, moves = so_far.games, so_far.moves
    game = begin(edition, Start(played))
    cards = games.hooks(box).blueprint.cards
    if cards and (cause := cards.why_no_score(game)):
        return {"progress": so_far, "done": 1.0, "report": findings.unplayable(cause)}
    specials = _specials(game)
    if not asked.stop:
        _replay(game, moves)
        deadline = started + seconds
        while played < MAX_GAMES:
            style = findings.STYLES[played % len(findings.STYLES)]
            if not _play_on(game, style, played, deadline):
                break
            for key, amount in _amounts(game, specials).items():
                seen[f"{style}.{key}"][amount] += 1
            played += 1
            game = begin(edition, Start(played))
        moves = [move.index for move in game.history()]
    spent = so_far.seconds + time.monotonic() - started
    done = 1.0 if asked.stop else min(1.0, max(played / MAX_GAMES, spent / TEST_SECONDS))
    packed = {key: [list(pair) for pair in counts.items()] for key, counts in seen.items()}
    report = findings.report(seen, game.players, specials, len(moves)) if done == 1 else None
    return {
        "progress": Progress(games=played, seconds=spent, moves=moves, seen=packed),
        "done": done,
        "report": report,
    }


def _unpacked(progress: Progress) -> findings.Seen:
    seen: findings.Seen = defaultdict(Counter)
    for key, pairs in progress.seen.items():
        seen[key].update({amount: times for amount, times in pairs if times})
        if seen[key].total() > progress.games:
            raise _not_ours()
    return seen


def _replay(game: Game, moves: list[int]) -> None:
    every = game.all_moves()
    try:
        for index in moves:
            game.play(every[index])
    except (IndexError, InputError):
        raise _not_ours() from None


def _not_ours() -> InputError:
    return InputError(tr("that progress is not from a test of this deck: start the test again"))


def _play_on(game: Game, style: str, seed: int, deadline: float) -> bool:
    """Whether the game ended, or was cut off, before the deadline. One move is always made."""
    bots = [make_bot(style, seed, effort=0)] * game.players
    moves = islice(play_moves(game, bots), MAX_MOVES - game.move_count)
    return all(time.monotonic() < deadline for _ in moves)


def _specials(game: Game) -> dict[str, str]:
    """The name of each special card in the deck, by key."""
    measures = games.hooks(game.box).measures
    return measures.specials(game) if isinstance(measures, Specials) else {}


def _amounts(game: Game, specials: dict[str, str]) -> dict[str, int]:
    """What one game adds to each measure that it bears on."""
    cards = games.hooks(game.box).blueprint.cards
    looping = cards.looping(game) if cards else ()
    amounts = {f"looped.{key}": int(key in looping) for key in specials}
    amounts["endless"] = int(not game.over)
    if not game.over:
        return amounts
    sheet = measure(game, range(game.players), 0).ratios
    seats = [f"seat.{seat}.win_rate" for seat in range(game.players)]
    amounts |= {key: sheet[key][0] for key in ("scoreless", "ties", "turns", *seats)}
    amounts |= {f"used.{key}": sheet[f"special.{key}.games_used"][0] for key in specials}
    amounts["stalled"] = sheet.get("ending.idle", (0, 1))[0]
    for key, points in (cards.bonus_points(game) if cards else {}).items():
        if (seat := _underdog(game.scores(), points)) is not None:
            amounts[f"upset.{key}"] = int(seat in game.winners())
    return amounts


def _underdog(scores: Sequence[int], points: Sequence[int]) -> int | None:
    """The one seat that had most points from a card, if it would have lost without the card.

    Merely scoring a card goes with winning, since it takes a score. An upset is the card's doing.
    """
    seat = points.index(max(points))
    without = [score - gained for score, gained in zip(scores, points, strict=True)]
    return seat if points.count(points[seat]) == 1 and without[seat] < max(without) else None
