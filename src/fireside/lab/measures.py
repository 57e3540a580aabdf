"""The measures that every game has, to which each game's `measures` module adds its own."""

from collections.abc import Sequence

from fireside import games
from fireside.core.game import Game
from fireside.hooks.measures import Measure, Sheet, Topic, win_shares


class LeadChanges:
    """Counts the times that the outright lead passes to another seat. A tie keeps the leader."""

    def __init__(self) -> None:
        self.count = 0
        self._leader: int | None = None

    def watch(self, scores: list[int]) -> None:
        best = max(scores)
        if scores.count(best) == 1:
            leader = scores.index(best)
            self.count += self._leader not in (None, leader)
            self._leader = leader


def seat_label(seat: int) -> str:
    return f"Seat {seat}" if seat else "Seat 0 (starts)"


def bot_labels(bots: Sequence[str]) -> list[str]:
    """The bots' names, numbered where one is repeated."""
    return [
        f"{name} #{bots[: place + 1].count(name)}" if bots.count(name) > 1 else name
        for place, name in enumerate(bots)
    ]


def seat_topic(players: int) -> Topic:
    return _standings("By seat", "seat", [seat_label(seat) for seat in range(players)])


def bot_topic(bots: Sequence[str]) -> Topic:
    return _standings("By bot", "bot", bot_labels(bots))


def _standings(title: str, prefix: str, labels: list[str]) -> Topic:
    measures = []
    for place, label in enumerate(labels):
        measures.append(Measure(f"{prefix}.{place}.win_rate", label, "Win rate", share=True))
        measures.append(Measure(f"{prefix}.{place}.mean_score", label, "Mean score"))
    return Topic(title, measures)


def length_topic(game: Game) -> Topic:
    endings = [
        Measure(f"ending.{ending.reason}", f"Ending: {ending.reason.replace('_', ' ')}", share=True)
        for ending in game.box.endings
    ]
    return Topic(
        "How long is it, and how does it end?",
        [
            Measure("turns", "Turns in a game", unit="turns"),
            Measure("turns_each", "Turns for each player"),
            Measure("score", "Each player's score", unit="points"),
            Measure("margin", "Winning margin", unit="points"),
            Measure("lead_changes", "Lead changes", unit="changes"),
            Measure("ties", "Tied games", share=True),
            Measure("scoreless", "Scoreless games", share=True),
            *endings,
        ],
    )


def own_topics(game: Game) -> list[Topic]:
    """What this game's own module measures under these rules."""
    return games.hooks(game.box).measures.topics(game)


def measure(game: Game, seating: Sequence[int], lead_changes: int) -> Sheet:
    sheet = Sheet()
    events = game.events()
    scores = game.scores()
    shares, whole = win_shares(game)
    for seat, place in enumerate(seating):
        for prefix in (f"seat.{seat}", f"bot.{place}"):
            sheet.add(f"{prefix}.win_rate", shares[seat], whole)
            sheet.add(f"{prefix}.mean_score", scores[seat])
    best, second = sorted(scores, reverse=True)[:2]
    turns = sum(event.kind == "turn" for event in events)
    sheet.add_each("turns", [turns])
    sheet.add("turns_each", turns, game.players)
    sheet.add_each("score", scores)
    sheet.add_each("margin", [best - second])
    sheet.add_each("lead_changes", [lead_changes])
    sheet.add("ties", int(best == second))
    sheet.add("scoreless", int(not any(scores)))
    for ending in game.box.endings:
        sheet.add(f"ending.{ending.reason}", int(ending is game.ending))
    games.hooks(game.box).measures.count(game, events, sheet)
    return sheet
