"""Roast's settings as the cards and numbers that play needs."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final, cast

from librt.vecs import vec
from mypy_extensions import i64
from typing_extensions import override

from fireside.core.errors import RulesError
from fireside.core.i18n import grouped, tr, trc
from fireside.core.play.places import Card, Seat, card_vector
from fireside.core.play.rules import MAX_CARDS, Rules
from fireside.core.play.vectors import vector
from fireside.games.roast.components.lists import CardLists
from fireside.games.roast.components.sticks import LETTERS, Letter, Stick

BEARS_DEMAND: Final = {"chocolate": 1, "gram": 1}


def card_context(key: str) -> str:
    """The gettext context of a card's name and flavour."""
    return f"card {key}"


def as_printed(key: str, words: str) -> str:
    """A card's name or flavour. Only the presets' are in the catalogues, so a designer's stays."""
    return trc(card_context(key), words)


class CardEffects:
    """What the components must know of a card's effects. `effects/special.py` works it out."""

    def __init__(self, bonus: i64, is_defence: bool, takes_actions: bool) -> None:
        self.bonus = bonus
        self.is_defence = is_defence
        self.takes_actions = takes_actions


class RoastRules(Rules):
    def __init__(
        self,
        settings: dict[str, Any],
        players: int,
        read_effects: Callable[[dict[str, int]], CardEffects],
    ) -> None:
        cards: dict[str, dict[str, Any]] = settings["cards"]
        packs: int = settings["packs"][str(players)]
        events = ["bears", "fire"]
        # Alphabetical order makes a sorted hand's moves read as their notation does.
        keys = [*sorted(set(cards) - set(events)), *events]
        copies = [cards[key]["per_pack"] * packs + cards[key]["extra"] for key in keys]
        super().__init__(players, keys, copies, len(events))
        # By card: its name as the settings give it, and the amount of each effect that it has.
        self.names: list[str] = [cards[key]["name"] for key in keys]
        self.effects: list[dict[str, int]] = [cards[key]["effects"] for key in keys]
        self.mallow_card = self.card_called["mallow"]
        self.chocolate_card = self.card_called["chocolate"]
        self.gram_card = self.card_called["gram"]
        self.bears_card = self.card_called["bears"]
        self.fire_card = self.card_called["fire"]
        self.foods = card_vector([int(self.chocolate_card), int(self.gram_card)])
        # The ways to feed the bears from a hand.
        demand: dict[str, int] = settings.get("bears_demand", BEARS_DEMAND)
        self.meals = [
            card_vector([int(self.card_called[key])] * demand[key])
            for key in ("chocolate", "gram", "mallow")
            if demand.get(key)
        ]
        specials = [read_effects(amounts) for amounts in self.effects]
        self.has_stalls = any(each.takes_actions for each in specials)
        blockers = [card for card, each in enumerate(specials) if each.is_defence and copies[card]]
        self.defences = card_vector(blockers)
        # By card: what it adds to a s'more.
        self.bonus = vector([int(each.bonus) for each in specials])
        self.event_cards = self.cards[len(self.holdable) :]

        self.hand_size: i64 = settings["hand_size"]
        self.actions: i64 = settings["actions"]
        self.sticks_each: i64 = settings["sticks"]
        self.stick_capacity: i64 = settings["stick_capacity"]
        self.swap_limit: i64 = settings["swap_limit"]
        self.burn_level: i64 = settings["burn_level"]
        self.long_night: bool = settings["long_night"]
        self.finish_round: bool = settings.get("finish_round", False)
        self.idle_limit: i64 = settings["idle_rounds"] * players
        self.fires_to_end: i64 = settings["fires_to_end"][str(players)]
        self._check_deck(copies, copies[: -len(events)])

        each: int = self.sticks_each
        self.letters = [Letter(letter) for letter in range(each)]
        # By seat.
        sticks = [vector(list(range(seat * each, (seat + 1) * each))) for seat in range(players)]
        self.sticks_of: Final = cast("vec[vec[Stick]]", vec[vec[i64]](sticks))
        mallows = [int(card) for card in self.cards if self.is_mallow(card)]
        # What a stick can hold.
        self.loads: Final = CardLists(self.kinds, mallows, self.stick_capacity)
        self.load_bonus = vector([sum([self.bonus[c] for c in load]) for load in self.loads.cards])

    @override
    def name_of(self, card: Card) -> str:
        return as_printed(self.keys[card], self.names[card])

    def is_food(self, card: Card) -> bool:
        return card in (self.chocolate_card, self.gram_card)

    def is_mallow(self, card: Card) -> bool:
        """Plain or special."""
        return self.is_holdable(card) and not self.is_food(card)

    def burns(self, level: i64) -> bool:
        return level > self.burn_level

    def stick(self, seat: Seat, letter: Letter) -> Stick:
        return seat * self.sticks_each + letter  # type: ignore[return-value]

    def owner_of(self, stick: Stick) -> Seat:
        return Seat(stick // self.sticks_each)

    def letter_of(self, stick: Stick) -> str:
        return LETTERS[stick % self.sticks_each]

    def _check_deck(self, copies: list[int], dealable: list[int]) -> None:
        # Whoever sets up a table reads these, and may never have seen a rules file.
        if sum(copies) > MAX_CARDS:
            raise RulesError(
                tr(
                    "the deck has {cards} cards for {players} players, and the limit is {limit}",
                    cards=grouped(sum(copies)),
                    players=self.players,
                    limit=grouped(MAX_CARDS),
                )
            )
        needed = self.hand_size * self.players
        if sum(dealable) < needed:
            raise RulesError(
                # Translators: The values are bare numbers. Events are bears and fire cards.
                tr(
                    "too few cards to deal: {players} players need {needed} for hands of "
                    "{hand_size}, and the deck has {cards} besides its events",
                    players=self.players,
                    needed=needed,
                    hand_size=self.hand_size,
                    cards=sum(dealable),
                )
            )
