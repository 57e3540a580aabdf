"""`hard` against OpenSpiel's ISMCTS at equal time, two-player, on paired deals.

`hard` plays at its default budget. ISMCTS then gets, for each of its decisions, the processor time
that gives it as much as `hard` both for each real choice and over a whole game.
"""

import argparse
import random
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from open_spiel.python.algorithms import ismcts, mcts

import fireside
from fireside.adapters import openspiel
from fireside.adapters.tensor import rewards
from fireside.core.build import COMPILED
from fireside.lab.statistics.estimates import Ratio


class Rollout(mcts.RandomRolloutEvaluator):  # type: ignore[misc]
    """OpenSpiel's random rollout, played straight on the engine so the adapter is no handicap."""

    def __init__(self, seed: int) -> None:
        super().__init__()
        self._uniform = random.Random(seed).random

    def evaluate(self, state: Any) -> list[float]:
        game, uniform = state.game.copy(), self._uniform
        while moves := game.legal_moves():
            game.play(moves[int(uniform() * len(moves))])
        return rewards(game)


class OutOfTime(Exception):
    pass


class TimedSearch(ismcts.ISMCTSBot):  # type: ignore[misc]
    """OpenSpiel's bot, stopped by the clock instead of by a count of simulations."""

    seconds = 0.0
    simulations = 0

    def run_search(self, state: Any) -> Any:
        self._deadline = time.process_time() + self.seconds
        try:
            return super().run_search(state)
        except OutOfTime:
            return self.get_final_policy(state, self.lookup_node(state))

    def get_state_key(self, state: Any) -> tuple[int, int]:
        # The same nodes as the information state's string gives, in a fifth of the time.
        player = state.current_player()
        return player, hash(state.observe(player))

    def sample_root_state(self, state: Any) -> Any:
        if time.process_time() > self._deadline and self._root_node.total_visits > 0:
            raise OutOfTime
        self.simulations += 1
        return super().sample_root_state(state)


@dataclass
class Thinking:
    """One side's work on the decisions that offered a choice."""

    seconds: float = 0.0
    decisions: int = 0
    simulations: int = 0

    def add(self, other: "Thinking") -> None:
        self.seconds += other.seconds
        self.decisions += other.decisions
        self.simulations += other.simulations


def play_deal(
    name: str, exploration: float, seconds: float, deal: int
) -> tuple[int, Thinking, Thinking]:
    """Play a deal from both seats. Returns `hard`'s wins in halves, and each side's work."""
    game = openspiel.load(name)
    ours, theirs, halves = Thinking(), Thinking(), 0
    for seat in (0, 1):
        hard = openspiel.FiresideBot(fireside.make_bot("hard", seed=deal))
        search = TimedSearch(
            game, Rollout(deal), exploration, 10**9, random_state=np.random.RandomState(deal)
        )
        search.seconds = seconds
        state = game.new_initial_state()
        for byte in deal.to_bytes(openspiel.SEED_BYTES):
            state.apply_action(byte)
        while not state.is_terminal():
            bot, work = (hard, ours) if state.current_player() == seat else (search, theirs)
            actions = state.legal_actions()
            if len(actions) > 1:
                began = time.process_time()
                actions = [bot.step(state)]
                work.add(Thinking(time.process_time() - began, 1))
            state.apply_action(actions[0])
        theirs.simulations += search.simulations
        halves += round(state.returns()[seat] + 1)
    return halves, ours, theirs


def main(game: str, games: int, exploration: float, advantage: float, workers: int) -> None:
    ours, theirs, wins = Thinking(), Thinking(), Ratio()
    # A deal that is not scored, to learn how long `hard` takes on this machine.
    _, pace, their_pace = play_deal(game, exploration, 0.01, 0)
    with ProcessPoolExecutor(workers) as pool:
        for first in range(0, games // 2, 2 * workers):
            seconds = advantage * pace.seconds / min(pace.decisions, their_pace.decisions)
            deals = range(first + 1, min(first + 2 * workers, games // 2) + 1)
            for halves, one, other in pool.map(
                partial(play_deal, game, exploration, seconds), deals
            ):
                wins.add(halves, 4)
                ours.add(one)
                theirs.add(other)
            pace, their_pace = ours, theirs
    played, estimate = 2 * wins.deals, wins.estimate(chance=True)
    assert estimate.value is not None and estimate.interval is not None
    print(f"{game}, {played} games, {'compiled' if COMPILED else 'pure Python'}")
    print(
        "hard wins {:.1%} (95% interval {:.1%} to {:.1%})".format(
            estimate.value, *estimate.interval
        )
    )
    for label, work in (("hard", ours), ("ISMCTS", theirs)):
        each = 1000 * work.seconds / work.decisions
        print(f"{label}: {each:.0f} ms a choice, {work.seconds / played:.1f} s a game")
    print(f"ISMCTS ran {theirs.simulations / theirs.decisions:.0f} simulations a choice")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="roof")
    parser.add_argument("--games", type=int, default=100, help="an even number, 2 or more")
    parser.add_argument("--exploration", type=float, default=1.4, help="ISMCTS's UCT constant")
    parser.add_argument("--advantage", type=float, default=1.0, help="multiplies ISMCTS's time")
    parser.add_argument("--workers", type=int, default=2)
    main(**vars(parser.parse_args()))
