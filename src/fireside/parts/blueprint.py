"""What the workshop may change in a game, and what to call it. Ranges come from its settings."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from fireside.core.box import Json


@dataclass(frozen=True, slots=True)
class Group:
    """Settings that are shown together: each one's label, by its dotted key."""

    title: str
    labels: Mapping[str, str]
    note: str = ""


@dataclass(frozen=True, slots=True)
class CardList:
    """For a game whose `cards` setting takes new cards."""

    # Changes that give a deck with only the fixed cards, on a preset that has no others.
    blank: Json
    # The cards that every deck has, each with the other names that a spreadsheet may give it.
    fixed: Mapping[str, Sequence[str]]
    most_specials: int
    longest_flavour: int
    pictures: Sequence[str]
    # Given settings, a sentence on what each effect does.
    effects: Callable[[Json], Mapping[str, str]]
    # The legend for so many players, even of a deck that could not be dealt.
    preview: Callable[[Json, int], Mapping[str, object]]


@dataclass(frozen=True, slots=True)
class Blueprint:
    groups: Sequence[Group]
    cards: CardList | None = None
    # Settings that make rules quick to work out, and have no bearing on whether they can be dealt.
    quick: Json = field(default_factory=dict)
    # Phrases of the game's refusals that are meant for a rules file, and what to say instead.
    plainer: Mapping[str, str] = field(default_factory=dict)
