"""The playtest lab: bot games by the thousand, and what they say about a set of rules."""

from fireside.lab.comparison import Comparison, Finding, Verdict, compare
from fireside.lab.ladder import Contest, rungs
from fireside.lab.match import BotFailure, Match
from fireside.lab.simulation import Simulation, simulate
from fireside.lab.standings import Standings, tournament
from fireside.lab.variant import Variant
from fireside.lab.weighing import Worth, worth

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
