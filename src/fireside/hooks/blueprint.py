"""The settings of a game that the workshop offers, and their labels.

Their ranges come from the game's settings model.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from fireside.core.box import AnyBox, Json
from fireside.core.game import Game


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
    # Their plurals need not be listed.
    fixed: Mapping[str, Sequence[str]]
    most_specials: int
    longest_flavour: int
    # Each picture's name, by key.
    pictures: Callable[[], Mapping[str, str]]
    # Given settings, each effect's name and a sentence on what it does, by key.
    effects: Callable[[Json], Mapping[str, tuple[str, str]]]
    # The legend for so many players, even of a deck that could not be dealt.
    preview: Callable[[Json, int], Mapping[str, object]]
    # For a deck's test. Why nobody could ever score in a game that has just been dealt, if so.
    why_no_score: Callable[[Game], str | None]
    # The keys of the cards that have kept some turn of a game going round and round.
    looping: Callable[[Game], Collection[str]]
    # By key, the points that a card has itself added to each seat's score.
    bonus_points: Callable[[Game], Mapping[str, Sequence[int]]]


@dataclass(frozen=True, slots=True)
class Blueprint:
    # A function, so that the labels are in each reader's language.
    make_groups: Callable[[], Sequence[Group]]
    cards: CardList | None = None
    # Overrides that make the rules quick to build, without changing whether the deck can be dealt.
    quick: Json = field(default_factory=dict)

    @property
    def groups(self) -> Sequence[Group]:
        return self.make_groups()

    def numbers(self, box: AnyBox, settings: Json) -> dict[str, str]:
        """Each labelled setting as it would be typed, by its dotted key."""
        # Stored settings leave out some keys that have their usual value.
        whole = box.settings_model.model_validate(settings)
        return {key: _typed(whole, key) for group in self.groups for key in group.labels}


def _typed(value: Any, dotted: str) -> str:
    for key in dotted.split("."):
        value = dict(value)[key]
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)
