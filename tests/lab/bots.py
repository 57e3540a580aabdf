"""Bots whose play never changes, and bots that misbehave for the lab to catch."""

import os
import random
import time
from pathlib import Path


class First:
    def choose(self, observation):
        return observation.legal_moves()[0]


class Chatty(First):
    def choose(self, observation):
        print("thinking")
        return super().choose(observation)


class Remembers:
    """Its moves depend on all that it has done since it was made."""

    def __init__(self, seed):
        self.random = random.Random(seed)

    def choose(self, observation):
        return self.random.choice(observation.legal_moves())


class Roaster:
    """Scores at Roast, and puts special mallows on its sticks. The JSON fixtures hold its games."""

    def choose(self, observation):
        moves = sorted(observation.legal_moves(), key=str)
        liked = (
            m for start in ("smore", "roast", "end") for m in moves if m.text.startswith(start)
        )
        return next(liked, moves[0])


class Tuned(First):
    def __init__(self, seed, **options):
        self.seed, self.options = seed, options


class SometimesRaises(Remembers):
    def choose(self, observation):
        if self.random.random() < 0.01:
            raise KeyError("no \x1b[31m plan")
        return super().choose(observation)


class SometimesCheats(Remembers):
    def choose(self, observation):
        return "smore c" if self.random.random() < 0.01 else super().choose(observation)


class Quits:
    def choose(self, observation):
        raise SystemExit(0)


class Crashes:
    def choose(self, observation):
        os._exit(1)


class Tires(First):
    """Plays 40 games in each process, then leaves a file named for the process and hangs."""

    games = 0

    def __init__(self):
        Tires.games += 1

    def choose(self, observation):
        if Tires.games > 40:
            (Path(os.environ["TIRED"]) / str(os.getpid())).touch()
            time.sleep(600)
        return super().choose(observation)
