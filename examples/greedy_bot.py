"""A whole bot: it imagines the hidden cards, and makes the move that scores most at once.

cd examples
fireside simulate roast --bots greedy_bot:Greedy,random --games 100
"""

import random

import fireside


class Greedy:
    def __init__(self, seed: int | None = None) -> None:
        self.dice = random.Random(seed)

    def choose(self, observation: fireside.Observation) -> fireside.Move:
        world = observation.sample(self.dice.getrandbits(32))

        def points_after(move: fireside.Move) -> tuple[int, float]:
            game = world.copy()
            game.play(move)
            return game.scores()[world.to_act or 0], self.dice.random()

        return max(observation.legal_moves(), key=points_after)
