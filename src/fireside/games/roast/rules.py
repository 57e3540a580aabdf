"""Roast's settings as the numbers, cards and moves that play needs."""

from __future__ import annotations

import json
from itertools import combinations_with_replacement
from typing import TYPE_CHECKING, Any, Final

from librt.vecs import append, vec
from mypy_extensions import i64

from fireside.core.errors import RulesError
from fireside.core.log import NOBODY
from fireside.core.move import Move
from fireside.core.positions import MAX_CARDS
from fireside.core.rules import Rules
from fireside.core.vectors import vector

if TYPE_CHECKING:
    from fireside.core.box import AnyBox

# Verbs. END is also the index of its one move.
END: Final = 0
SMORE: Final = 1
FEED: Final = 2
USE: Final = 3
ROAST: Final = 4
SWAP: Final = 5

NONE: Final = -1
STICK_LETTERS: Final = "abcd"


class Effects:
    """What a special mallow does. A plain card has one of these with nothing in it."""

    def __init__(self, amounts: dict[str, Any]) -> None:
        self.steal: i64 = amounts.get("steal", 0)
        self.heat: i64 = amounts.get("heat", 0)
        self.cool: i64 = amounts.get("cool", 0)
        self.knock: i64 = amounts.get("knock", 0)
        self.trade: bool = amounts.get("trade", False)
        self.scrounge: i64 = amounts.get("scrounge", 0)
        self.actions: i64 = amounts.get("actions", 0)
        self.guard: bool = amounts.get("guard", False)
        self.any = bool(amounts)
        self.targets_stick = bool(self.heat or self.cool or self.knock or self.trade)
        self.rivals_only = bool(self.steal or self.knock or self.trade)


class RoastMove(Move):
    def __init__(self, index: i64, text: str, verb: i64) -> None:
        super().__init__(index, text)
        self.verb = verb
        # The cards roasted or swapped, and the same move without the last of them.
        self.cards = vec[i64]()
        self.shorter: i64 = NONE
        self.special: i64 = NONE
        # The mover's own stick; the targeted seat, and which of its sticks; a chocolate or gram.
        self.own: i64 = NONE
        self.seat: i64 = NOBODY
        self.stick: i64 = NONE
        self.food: i64 = NONE


class RoastRules(Rules):
    def __init__(self, box: AnyBox, settings: str, players: int) -> None:
        given = json.loads(settings)
        cards: dict[str, dict[str, Any]] = given["cards"]
        # Alphabetical order makes a sorted hand's moves read as their notation does.
        names = [*sorted(set(cards) - {"bears", "fire"}), "bears", "fire"]
        super().__init__(box, settings, players, names)
        self.holdable = len(names) - 2
        self.titles: list[str] = [cards[name]["name"] for name in names]
        self.mallow: i64 = names.index("mallow")
        self.chocolate: i64 = names.index("chocolate")
        self.gram: i64 = names.index("gram")
        self.bears: i64 = names.index("bears")
        self.fire: i64 = names.index("fire")
        packs: int = given["packs"][str(players)]
        self.copies = vector([cards[n]["per_pack"] * packs + cards[n]["extra"] for n in names])
        self.effects = [Effects(cards[name]["effects"]) for name in names]
        mallows = [name for name in names[:-2] if name not in ("chocolate", "gram")]
        # Each card's place among the mallows, plain and special.
        self.mallow_rank = vector([mallows.index(n) if n in mallows else NONE for n in names])
        self.hand_size: i64 = given["hand_size"]
        self.actions: i64 = given["actions"]
        self.sticks: i64 = given["sticks"]
        self.stick_capacity: i64 = given["stick_capacity"]
        self.swap_limit: i64 = given["swap_limit"]
        self.burn_level: i64 = given["burn_level"]
        self.long_night: bool = given["long_night"]
        self.idle_limit: i64 = given["idle_rounds"] * players
        self.fires_to_end: i64 = given["fires_to_end"][str(players)]
        self._check_deck()

        self.plays: list[RoastMove] = []
        # For a roast or swap: add a card's rank to this to get the move with that card too.
        self.longer = vec[i64]()
        self._add("end", END)
        self.first_smore: i64 = self._add_for_sticks("smore", SMORE)
        self.first_feed: i64 = self._add_for_sticks("feed", FEED)
        self.feed_chocolate: i64 = self._add_feed(self.chocolate)
        self.feed_gram: i64 = self._add_feed(self.gram)
        # A card's uses are the moves from its entry here up to the next card's.
        self.first_use = vec[i64]()
        for card in range(len(names)):
            self.first_use = append(self.first_use, len(self.moves))
            self._add_uses(card)
        self.first_roast: i64 = self._add_lists("roast", ROAST, mallows, self.stick_capacity)
        self.first_swap: i64 = self._add_lists("swap", SWAP, names[:-2], self.swap_limit)

    def _check_deck(self) -> None:
        copies: list[int] = list(self.copies)
        deck = f"'packs' and the cards' 'per_pack' give {self.players} players"
        if sum(copies) > MAX_CARDS:
            raise RulesError(f"{deck} {sum(copies):,} cards, and the limit is {MAX_CARDS:,}")
        if sum(copies[:-2]) < self.hand_size * self.players:
            raise RulesError(
                f"too few cards to deal: {deck} {sum(copies[:-2])} cards besides events, "
                f"and a 'hand_size' of {self.hand_size} needs {self.hand_size * self.players}"
            )

    def _add(self, text: str, verb: i64) -> RoastMove:
        move = RoastMove(len(self.moves), text, verb)
        self.add(move)
        self.plays.append(move)
        self.longer = append(self.longer, 0)
        return move

    def _add_for_sticks(self, word: str, verb: i64) -> int:
        first = len(self.moves)
        for own in range(self.sticks):
            self._add(f"{word} {STICK_LETTERS[own]}", verb).own = own
        return first

    def _add_feed(self, food: i64) -> i64:
        move = self._add(f"feed {self.cards[food]}", FEED)
        move.food = food
        return move.index

    def _add_uses(self, card: i64) -> None:
        effects = self.effects[card]
        if not effects.any:
            return
        letters: list[int] = list(range(int(self.sticks)))
        seats: list[int] = list(range(int(self.players)))
        foods: list[int] = [self.chocolate, self.gram]
        for own in letters if effects.trade else [NONE]:
            for seat in seats if effects.targets_stick or effects.steal else [NOBODY]:
                for stick in letters if effects.targets_stick else [NONE]:
                    for food in foods if effects.scrounge else [NONE]:
                        self._add_use(card, own, seat, stick, food)

    def _add_use(self, card: i64, own: i64, seat: i64, stick: i64, food: i64) -> None:
        text = f"use {self.cards[card]}"
        text += "" if own == NONE else f" {STICK_LETTERS[own]}"
        text += "" if seat == NOBODY else f" {seat}"
        text += "" if stick == NONE else STICK_LETTERS[stick]
        text += "" if food == NONE else f" {self.cards[food]}"
        move = self._add(text, USE)
        move.special, move.own, move.seat, move.stick, move.food = card, own, seat, stick, food

    def _add_lists(self, word: str, verb: i64, names: list[str], most: int) -> int:
        """Add a move for every choice of up to `most` of these cards."""
        first = len(self.moves)
        for size in range(1, most + 1):
            for chosen in combinations_with_replacement(names, size):
                move = self._add(f"{word} {' '.join(chosen)}", verb)
                move.cards = vector([self.card_numbers[name] for name in chosen])
                if size > 1:
                    move.shorter = self.notation[f"{word} {' '.join(chosen[:-1])}"].index
                    self.longer[move.shorter] = move.index - names.index(chosen[-1])
        return first
