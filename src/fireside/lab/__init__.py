"""The playtest lab: bot games by the thousand, and what they say about a set of rules."""

from fireside.lab.experiments.card_worth import Worth, worth
from fireside.lab.experiments.comparison import Comparison, Finding, Verdict, compare
from fireside.lab.experiments.simulation import Simulation, simulate
from fireside.lab.experiments.tournament import Contest, Standings, tournament
from fireside.lab.playing.ladder import rungs
from fireside.lab.playing.match import BotFailure, Match
from fireside.lab.playing.variant import Variant

__all__ = [
    "BotFailure",
    "Comparison",
    "Contest",
    "Finding",
    "Match",
    "Simulation",
    "Standings",
    "Variant",
    "Verdict",
    "Worth",
    "compare",
    "rungs",
    "simulate",
    "tournament",
    "worth",
]
