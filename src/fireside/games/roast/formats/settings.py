"""The keys of Roast's rules file, and their limits."""

from math import comb
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    SerializerFunctionWrapHandler,
    create_model,
    model_serializer,
    model_validator,
)
from typing_extensions import override

from fireside.core.errors import RulesError, did_you_mean, quoted
from fireside.core.i18n import grouped, listed, tr
from fireside.core.input.rules_file import CARD_KEY, Settings
from fireside.core.input.text import clean_name, is_control
from fireside.core.input.validation import KeyFault, Strict, Word
from fireside.games.roast.components.rules import BEARS_DEMAND
from fireside.games.roast.effects.special import EFFECTS

PLAYER_COUNTS = range(2, 9)
EVENT_CARDS = ("bears", "fire")
PLAIN_CARDS = ("mallow", "chocolate", "gram", *EVENT_CARDS)
MAX_SPECIALS = 40
# Swaps and roasts list their cards, so their number grows fast with the kinds of card.
MAX_COMBINATIONS = 20_000
MAX_FLAVOUR = 100
# The page's drawings.
PICTURES = (
    *("mallow", "dozing", "cosy", "blissful", "basking", "alarmed", "burnt", "special"),
    *("chocolate", "gram", "smore", "bears", "fire"),
    *("steal", "heat", "cool", "knock", "trade", "stall", "scrounge", "hurry", "guard"),
    *("draw", "block", "bonus", "sprinkles", "sun", "storm", "picnic"),
)

Amount = Annotated[int, Field(ge=0, le=20)]
Copies = Annotated[int, Field(ge=0, le=2000)]


def _for_every_table(value: object) -> object:
    return {str(count): value for count in PLAYER_COUNTS} if type(value) is int else value


def _check_tables(by_players: dict[str, int]) -> dict[str, int]:
    for key in sorted(set(by_players) ^ set(map(str, PLAYER_COUNTS))):
        raise ValueError(
            tr("give one number for each of 2 to 8 players (see {key})", key=quoted(key))
        )
    return by_players


_BY_PLAYERS = (BeforeValidator(_for_every_table), AfterValidator(_check_tables))


def _check_picture(name: str) -> str:
    if name not in PICTURES:
        raise ValueError(
            tr(
                "no picture {name}: choose {choices}",
                name=quoted(name),
                choices=listed(PICTURES, "or"),
            )
        )
    return name


def _check_flavour(text: str) -> str:
    text = " ".join(text.split())
    if len(text) > MAX_FLAVOUR or any(map(is_control, text)):
        raise ValueError(
            tr("write up to {most} characters, with no control characters", most=MAX_FLAVOUR)
        )
    return text


class _Effects(Strict):
    @model_validator(mode="before")
    @classmethod
    def _check_keys(cls, given: object) -> object:
        for key in given if isinstance(given, dict) else ():
            if key not in cls.model_fields:
                # Guess only at a slip of the fingers: a word that merely rhymes would mislead.
                hint, known = did_you_mean(key, cls.model_fields, 0.75), listed(cls.model_fields)
                raise ValueError(
                    tr(
                        "there is no effect {name}: the effects are {effects}",
                        name=quoted(key),
                        effects=known,
                    )
                    + hint
                )
        return given

    @model_validator(mode="after")
    def _check(self) -> Self:
        keys = list(self._only_those_it_has())
        for effect in EFFECTS:
            if effect.key in keys and (clash := effect().clash(keys)):
                raise ValueError(clash)
        return self

    @model_serializer
    def _only_those_it_has(self) -> dict[str, Any]:
        return {effect: amount for effect, amount in self if amount}


_FIELDS: dict[str, Any] = {e.key: (bool, False) if e.is_switch else (Amount, 0) for e in EFFECTS}
if TYPE_CHECKING:
    Effects = _Effects
else:
    Effects = create_model("Effects", __base__=_Effects, **_FIELDS)


class Card(Strict):
    name: Annotated[str, AfterValidator(clean_name)] | None = None
    per_pack: Copies = 0
    extra: Copies = 0
    effects: Effects = Field(default_factory=Effects)
    picture: Annotated[Word, AfterValidator(_check_picture)] | None = None
    flavour: Annotated[str, AfterValidator(_check_flavour)] | None = None

    @model_serializer(mode="wrap")
    def _only_what_it_has(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        return {key: value for key, value in dump(self).items() if value is not None}


class Demand(Strict):
    """What the bears will take in place of a stick: so many of any one of these."""

    chocolate: Amount = 0
    gram: Amount = 0
    mallow: Amount = 0

    @model_serializer
    def _only_what_they_take(self) -> dict[str, Any]:
        return {card: amount for card, amount in self if amount}


class RoastSettings(Settings):
    replaced_whole: ClassVar[frozenset[str]] = frozenset({"effects", "bears_demand"})

    hand_size: int = Field(ge=1, le=20)
    actions: int = Field(ge=1, le=10)
    sticks: int = Field(ge=1, le=4)
    stick_capacity: int = Field(ge=1, le=5)
    swap_limit: int = Field(ge=0, le=5)
    burn_level: int = Field(ge=1, le=20)
    bears_demand: Demand = Field(default=BEARS_DEMAND, validate_default=True)
    long_night: bool
    finish_round: bool = False
    idle_rounds: int = Field(ge=1, le=100)
    fires_to_end: Annotated[dict[str, Annotated[int, Field(ge=1, le=10)]], *_BY_PLAYERS]
    packs: Annotated[dict[str, Annotated[int, Field(ge=1, le=100)]], *_BY_PLAYERS]
    cards: dict[str, Card]

    @classmethod
    @override
    def check_changes(cls, defaults: dict[str, Any], changes: dict[str, Any]) -> None:
        cards = changes.get("cards")
        for key, card in cards.items() if isinstance(cards, dict) else ():
            if key in defaults["cards"] or not isinstance(card, dict):
                continue
            if not set(card) <= set(Card.model_fields):
                continue
            name, hint = quoted(f"cards.{key}"), did_you_mean(key, defaults["cards"])
            if "effects" not in card:
                # Translators: Leave 'effects' in English, as a file spells it.
                raise RulesError(
                    tr("unknown card {key}: a new one needs 'effects'", key=name) + hint
                )
            if "per_pack" not in card and "extra" not in card:
                # Translators: Leave 'per_pack' in English, as a file spells it.
                raise RulesError(tr("the new card {key} needs 'per_pack'", key=name) + hint)

    @model_validator(mode="after")
    def _check_cards(self) -> Self:
        for key in PLAIN_CARDS:
            if key not in self.cards:
                name = quoted(f"cards.{key}")
                raise ValueError(tr("{key} is missing", key=name))
            if self.cards[key].effects != Effects():
                raise KeyFault(f"cards.{key}.effects", tr("only a special mallow has effects"))
        if len(self.cards) - len(PLAIN_CARDS) > MAX_SPECIALS:
            raise KeyFault(
                "cards", tr("a deck has at most {most} special mallows", most=MAX_SPECIALS)
            )
        for key, card in self.cards.items():
            if not CARD_KEY.fullmatch(key):
                cause = tr(
                    "a card's key is up to 40 letters, digits and underscores, "
                    "starting with a letter (its 'name' can be anything)"
                )
                raise KeyFault(f"cards.{key}", cause)
            card.name = card.name or key.replace("_", " ").title()
        self._check_names_differ()
        if not self.cards["fire"].per_pack and not self.cards["fire"].extra:
            cause = tr("the deck needs at least one fire card, or the game could never end")
            raise KeyFault("cards.fire.extra", cause)
        kinds = len(self.cards) - len(EVENT_CARDS)
        for key, most in (("swap_limit", self.swap_limit), ("stick_capacity", self.stick_capacity)):
            if comb(kinds + most, most) > MAX_COMBINATIONS:
                # Translators: {most} is the most cards in a swap, or the most mallows on a stick.
                cause = tr(
                    "{most} at a time, from {kinds} kinds of card, "
                    "makes more than {limit} combinations",
                    most=most,
                    kinds=kinds,
                    limit=grouped(MAX_COMBINATIONS),
                )
                raise KeyFault(key, cause)
        return self

    def _check_names_differ(self) -> None:
        """Players could not tell apart two cards in the deck that had one name."""
        owners: dict[str, str] = {}
        for key, card in self.cards.items():
            if card.per_pack or card.extra:
                owner = owners.setdefault(str(card.name).casefold(), key)
                if owner != key:
                    one, other = quoted(f"cards.{key}.name"), quoted(f"cards.{owner}.name")
                    name = quoted(card.name)
                    raise ValueError(
                        tr("{key} and {other} are both {name}", key=one, other=other, name=name)
                    )
