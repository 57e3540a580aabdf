"""Plays a match and its ladder, and holds the results."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from fireside.core.input.text import MAX_NAME_LENGTH
from fireside.core.saved_game import Player, SavedGame
from fireside.hooks.measures import Measure, Topic
from fireside.lab import measures
from fireside.lab.experiments import JSON_VERSION
from fireside.lab.experiments.totals import MatchTotals
from fireside.lab.playing.ladder import rung_measure
from fireside.lab.playing.match import Match, PlayedGame
from fireside.lab.workers.batches import OnProgress, play_deals, start_workers
from fireside.lab.workers.interrupts import CtrlC


@dataclass(frozen=True, slots=True)
class Simulation:
    totals: MatchTotals
    ladder: list[MatchTotals]
    interrupted: bool

    @property
    def match(self) -> Match:
        return self.totals.match

    def topics(self) -> list[Topic]:
        """Everything measured but the standings of the seats and the bots."""
        game = self.match.deal_game(0)
        return [measures.length_topic(game), *measures.own_topics(game)]

    def odd_games(self) -> dict[str, SavedGame]:
        """The shortest, the longest and the most lopsided game, each under a name for its file."""
        return {
            f"{self.match.variant.box.name}-{name.replace('_', '-')}.json": self._replay(played)
            for name, played in self.totals.odd_games.items()
        }

    def _replay(self, played: PlayedGame) -> SavedGame:
        game = self.match.deal_game(played.seed)
        moves = game.all_moves()
        for index in played.moves:
            game.play(moves[index])
        bots, labels = self.match.bots, measures.bot_labels(self.match.bots)
        players = (Player(labels[p][-MAX_NAME_LENGTH:], bots[p][-200:]) for p in played.seating)
        return SavedGame(game, tuple(players))

    def to_dict(self) -> dict[str, Any]:
        """What `fireside simulate --json` prints."""
        match, totals = self.match, self.totals
        return {
            "version": JSON_VERSION,
            "game": match.variant.box.name,
            "rules": match.variant.changes(),
            "seed": match.seed,
            "games": totals.games,
            "deals": totals.deals,
            "interrupted": self.interrupted,
            "bots": [
                {"name": name, **_standing(totals, f"bot.{place}")}
                for place, name in enumerate(match.bots)
            ],
            "seats": [
                {"seat": seat, **_standing(totals, f"seat.{seat}")} for seat in range(match.players)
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
                measure.key: _described(totals, measure)
                for topic in self.topics()
                for measure in topic.measures
            },
            "odd_games": {
                name: {
                    "game": played.number + 1,
                    "seed": played.seed,
                    "turns": played.sheet.ratios["turns"][0],
                    "scores": played.scores,
                }
                for name, played in totals.odd_games.items()
            },
        }


def simulate(
    match: Match,
    ladder: Sequence[Match] = (),
    *,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: OnProgress = lambda games: None,
    on_game: Callable[[PlayedGame], None] = lambda played: None,
) -> Simulation:
    """Play a match, then a ladder's rungs. Ctrl-C returns the deals finished so far."""
    totals, *rungs = all_totals = [MatchTotals(each) for each in (match, *ladder)]
    for each in all_totals:
        each.match.check()
    deals = max(each.match.deals for each in all_totals)
    with CtrlC() as ctrl_c, start_workers(workers, scheduler, deals) as running:
        for each in all_totals:
            for [deal] in ctrl_c.between(play_deals(running, [each.match])):
                each.add(deal)
                if each is totals:
                    for played in deal:
                        on_game(played)
                progress(len(deal))
    return Simulation(totals, [rung for rung in rungs if rung.games], ctrl_c.pressed)


def _figure(name: str, totals: MatchTotals, measure: Measure) -> dict[str, Any]:
    estimate = totals.estimate(measure)
    interval = estimate.interval and list(estimate.interval)
    return {name: estimate.value, "interval" if name == "value" else f"{name}_interval": interval}


def _standing(totals: MatchTotals, prefix: str) -> dict[str, Any]:
    return {
        **_figure("win_rate", totals, Measure(f"{prefix}.win_rate", "", share=True)),
        **_figure("mean_score", totals, Measure(f"{prefix}.mean_score", "")),
    }


def _described(totals: MatchTotals, measure: Measure) -> dict[str, Any]:
    described = {"label": measure.full_label, **_figure("value", totals, measure)}
    if measure.unit:
        counts = totals.distributions[measure.key]
        described["distribution"] = {str(value): counts[value] for value in sorted(counts)}
    return described
