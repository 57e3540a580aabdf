"""Train an agent for two-player Roast with policy gradients, then seat it as a bot.

pip install ".[pettingzoo]"
cd examples
python train_agent.py
fireside simulate roast --set long_night=true --bots train_agent:Agent,random
"""

import argparse
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

import fireside
from fireside import lab
from fireside.adapters import pettingzoo

RULES = {"long_night": True}
WEIGHTS = Path("agent.npy")
BATCH = 20
STEP = 0.02

Array = NDArray[Any]
env = pettingzoo.env("roast", players=2, rules=RULES)
layout = env.unwrapped.layout


def features(tensor: Array) -> Array:
    """A few yes-or-no facts, which is all that a linear policy can use."""
    planes = layout.split(tensor)
    levels = planes["stick_levels"][0, :, None] == np.arange(6)
    facts = [[1], planes["hand"] > 0, planes["stick_mallows"][0] > 0, levels]
    return np.concatenate(facts, axis=None, dtype=np.float32)


def train(games: int, seed: int = 0) -> Array:
    """REINFORCE against a random rival. The policy is a softmax over the legal actions."""
    random = np.random.default_rng(seed)
    weights = np.zeros((layout.actions, len(features(layout.high))))
    squares = np.zeros_like(weights)
    env.reset(seed=seed)
    for batch in range(1, games // BATCH + 1):
        results = [play(weights, f"player_{game % 2}", random) for game in range(BATCH)]
        leads = np.array([lead for lead, _ in results])
        advantages = (leads - leads.mean()) / (leads.std() + 1e-9)
        gradient = np.tensordot(advantages, [slope for _, slope in results], 1)
        # RMSProp gives rare actions as large a step as common ones.
        squares = 0.95 * squares + 0.05 * gradient**2
        weights += STEP * gradient / (np.sqrt(squares) + 0.1)
        if batch % 25 == 0:
            print(f"{batch * BATCH:6,} games: ahead by {leads.mean():+.1f} points a game")
    return weights


def play(weights: Array, learner: str, random: np.random.Generator) -> tuple[int, Array]:
    """One game: the learner's lead in points, and the gradient of its moves' log-probability."""
    slope, lead = np.zeros_like(weights), 0
    env.reset()
    for agent in env.agent_iter():
        seen, _, over, _, info = env.last()
        legal = np.flatnonzero(seen["action_mask"])
        if over:
            lead += info["score"] if agent == learner else -info["score"]
            env.step(None)
        elif agent == learner:
            facts = features(seen["observation"])
            logits = weights[legal] @ facts
            chances = np.exp(logits - logits.max())
            chances /= chances.sum()
            action = random.choice(legal, p=chances)
            slope[legal] += np.outer((legal == action) - chances, facts)
            env.step(action)
        else:
            env.step(random.choice(legal))
    return lead, slope


class Agent:
    """The trained policy as a Fireside bot: one class with one method."""

    def __init__(self) -> None:
        self.weights = np.load(WEIGHTS)

    def choose(self, observation: fireside.Observation) -> fireside.Move:
        logits = self.weights @ features(layout.tensor(observation))
        return max(observation.legal_moves(), key=lambda move: logits[move.index])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Train an agent, and save it as agent.npy.")
    parser.add_argument("--games", type=int, default=3000, help="games to train on")
    parser.add_argument("--trials", type=int, default=400, help="games to test it on")
    arguments = parser.parse_args()
    np.save(WEIGHTS, train(arguments.games))
    rules = lab.Variant.of("roast", RULES)
    match = lab.Match(rules, ("train_agent:Agent", "random"), arguments.trials, seed=1)
    agent = lab.simulate(match).to_dict()["bots"][0]
    low, high = agent["win_rate_interval"]
    print(f"Wins {agent['win_rate']:.1%} against random (95% interval {low:.1%} to {high:.1%})")
