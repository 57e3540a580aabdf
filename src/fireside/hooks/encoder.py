"""A seat's tensor, for a game or for a bare state inside a search. It needs no NumPy."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

from librt.vecs import vec
from mypy_extensions import i16, i64

from fireside.core.play.places import DECK, DISCARDS, Seat, hand
from fireside.core.play.rules import Rules
from fireside.core.play.state import State
from fireside.core.secrets.card_count import CardCount
from fireside.hooks.planes import Planes, Rows, TensorSpec, seat_after


class SharedPlanes:
    """What every game's tensor starts with."""

    def __init__(self, rules: Rules, spec: TensorSpec) -> None:
        players, kinds, cards = rules.players, rules.kinds, sum(rules.copies)
        self.seat: Final = spec.add("seat", players)
        self.turn: Final = spec.add("turn", players)
        self.to_act: Final = spec.add("to_act", players)
        self.hand: Final = spec.add("hand", kinds, most=cards)
        self.hand_sizes: Final = spec.add("hand_sizes", players, most=cards)
        self.deck_size: Final = spec.add("deck_size", most=cards)
        self.discards: Final = spec.add("discards", kinds, most=cards)

    def write(self, state: State, observer: Seat, rows: Rows) -> None:
        cards = state.cards
        rows.mark(self.seat, observer)
        for step in range(state.players):
            seat = seat_after(observer, step, state.players)
            rows.flag(self.turn, step, seat == state.turn)
            rows.flag(self.to_act, step, seat == state.to_act)
            rows.put(self.hand_sizes, step, cards.sizes[hand(seat)])
        rows.put_cards(self.hand, 0, cards, hand(observer))
        rows.put(self.deck_size, 0, cards.sizes[DECK])
        rows.put_cards(self.discards, 0, cards, DISCARDS)


class MemoryPlanes:
    """What the tensor with memory ends with."""

    def __init__(self, rules: Rules, spec: TensorSpec) -> None:
        rivals, kinds, copies = rules.players - 1, rules.kinds, max(list(rules.copies))
        self.known: Final = spec.add("known", rivals, kinds, most=copies)
        self.unseen: Final = spec.add("unseen", kinds, most=copies)
        self.held: Final = spec.add("held", kinds, most=copies)
        defences = sum([rules.copies[card] for card in rules.defences])
        self.defences = spec.add("defences", rivals, most=defences) if defences else None

    def write(self, state: State, count: CardCount, rows: Rows) -> None:
        kinds = state.cards.kinds
        for line in range(state.players - 1):
            rival = seat_after(count.seat, line + 1, state.players)
            rows.put_counts(self.known, line, count.known, rival * kinds, kinds)
            if self.defences is not None:
                rows.put(self.defences, line, count.most_defences(rival))
        rows.put_counts(self.unseen, 0, count.unseen, 0, kinds)
        if count.held_in_all:
            rows.put_counts(self.held, 0, count.held, 0, kinds)


class Encoder:
    """Both tensors of one edition. The one with memory is the plain one and a few more planes."""

    def __init__(self, rules: Rules, make_planes: Callable[[Any, TensorSpec], Planes]) -> None:
        self.spec = TensorSpec()
        self._shared: Final = SharedPlanes(rules, self.spec)
        self._own: Final = make_planes(rules, self.spec)
        self._plain_size = self.spec.size
        self._memory: Final = MemoryPlanes(rules, self.spec)

    def size(self, memory: bool) -> i64:
        return self.spec.size if memory else self._plain_size

    def write(self, state: State, observer: Seat, count: CardCount | None, rows: Rows) -> None:
        """Fill the next row. The observer's count, if given, must have caught up."""
        self._shared.write(state, observer, rows)
        self._own.write(state, observer, rows)
        if count is not None:
            self._memory.write(state, count, rows)
        rows.start += self.size(count is not None)

    def tensor(self, state: State, observer: Seat, count: CardCount | None) -> vec[i16]:
        rows = Rows(self.size(count is not None))
        self.write(state, observer, count, rows)
        return rows.values
