"""Plays a match and its ladder, and holds the results."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from fireside.core.input.text import MAX_NAME_LENGTH
from fireside.core.saved_game import Player, SavedGame
from fireside.hooks.measures import Measure, Topic
from fireside.lab import measures
from fireside.lab.interrupts import CtrlC
from fireside.lab.ladder import rung_measure
from fireside.lab.match import Match, Outcome
from fireside.lab.tally import Tally
from fireside.lab.workers import hire, play

# The version of what --json prints, for every command.
JSON_VERSION = 1

# Told how many more games have finished.
Progress: TypeAlias = Callable[[int], None]


@dataclass(frozen=True, slots=True)
class Simulation:
    tally: Tally
    ladder: list[Tally]
    interrupted: bool

    @property
    def match(self) -> Match:
        return self.tally.match

    def topics(self) -> list[Topic]:
        """Everything measured but the standings of the seats and the bots."""
        game = self.match.deal_game(0)
        return [measures.length_topic(game), *measures.own_topics(game)]

    def odd_games(self) -> dict[str, SavedGame]:
        """The shortest, the longest and the most lopsided game, each under a name for its file."""
        return {
            f"{self.match.variant.box.name}-{name.replace('_', '-')}.json": self._replay(outcome)
            for name, outcome in self.tally.odd_games.items()
        }

    def _replay(self, outcome: Outcome) -> SavedGame:
        game = self.match.deal_game(outcome.seed)
        moves = game.all_moves()
        for index in outcome.moves:
            game.play(moves[index])
        bots, labels = self.match.bots, measures.bot_labels(self.match.bots)
        players = (Player(labels[p][-MAX_NAME_LENGTH:], bots[p][-200:]) for p in outcome.seating)
        return SavedGame(game, tuple(players))

    def to_dict(self) -> dict[str, Any]:
        """What `fireside simulate --json` prints."""
        match, tally = self.match, self.tally
        return {
            "version": JSON_VERSION,
            "game": match.variant.box.name,
            "rules": match.variant.changes(),
            "seed": match.seed,
            "games": tally.games,
            "deals": tally.deals,
            "interrupted": self.interrupted,
            "bots": [
                {"name": name, **_standing(tally, f"bot.{place}")}
                for place, name in enumerate(match.bots)
            ],
            "seats": [
                {"seat": seat, **_standing(tally, f"seat.{seat}")} for seat in range(match.players)
            ],
            "ladder": [
                {
                    "bot": rung.match.bots[0],
                    "against": rung.match.bots[1],
                    "games": rung.games,
                    **_figure("win_rate", rung, rung_measure(rung.match)),
                }
                for rung in self.ladder
            ],
            "measures": {
                measure.key: _described(tally, measure)
                for topic in self.topics()
                for measure in topic.measures
            },
            "odd_games": {
                name: {
                    "game": outcome.number + 1,
                    "seed": outcome.seed,
                    "turns": outcome.sheet.ratios["turns"][0],
                    "scores": outcome.scores,
                }
                for name, outcome in tally.odd_games.items()
            },
        }


def simulate(
    match: Match,
    ladder: Sequence[Match] = (),
    *,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Progress = lambda games: None,
    on_game: Callable[[Outcome], None] = lambda outcome: None,
) -> Simulation:
    """Play a match, then a ladder's rungs. Ctrl-C returns the deals finished so far."""
    tally, *rungs = tallies = [Tally(each) for each in (match, *ladder)]
    for each in tallies:
        each.match.check()
    deals = max(each.match.deals for each in tallies)
    with CtrlC() as ctrl_c, hire(workers, scheduler, deals) as hired:
        for each in tallies:
            for [deal] in ctrl_c.between(play(hired, [each.match])):
                each.add(deal)
                if each is tally:
                    for outcome in deal:
                        on_game(outcome)
                progress(len(deal))
    return Simulation(tally, [rung for rung in rungs if rung.games], ctrl_c.pressed)


def _figure(name: str, tally: Tally, measure: Measure) -> dict[str, Any]:
    estimate = tally.estimate(measure)
    interval = estimate.interval and list(estimate.interval)
    return {name: estimate.value, "interval" if name == "value" else f"{name}_interval": interval}


def _standing(tally: Tally, prefix: str) -> dict[str, Any]:
    return {
        **_figure("win_rate", tally, Measure(f"{prefix}.win_rate", "", share=True)),
        **_figure("mean_score", tally, Measure(f"{prefix}.mean_score", "")),
    }


def _described(tally: Tally, measure: Measure) -> dict[str, Any]:
    described = {"label": measure.full_label, **_figure("value", tally, measure)}
    if measure.unit:
        counts = tally.distributions[measure.key]
        described["distribution"] = {str(value): counts[value] for value in sorted(counts)}
    return described
