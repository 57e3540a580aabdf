"""A game in progress, and one seat's observation of it: what all of Fireside plays through.

They share a file because each makes the other: a game is observed, and an observation sampled.
"""

from __future__ import annotations

import json
import operator
from collections.abc import Sequence
from typing import Any, Final, SupportsIndex

from mypy_extensions import i64

from fireside.core.box import AnyBox
from fireside.core.chance import seeded
from fireside.core.edition import Edition
from fireside.core.ending import Ending
from fireside.core.errors import IllegalMove, InputError, quoted
from fireside.core.i18n import tr, trn
from fireside.core.move import Move
from fireside.core.pickling import flatten, unflatten
from fireside.core.play.log import MOVE, TURN, USUAL_ENTRIES, Log, details_of, kind_of, new_log
from fireside.core.play.places import NOBODY, Seat
from fireside.core.play.state import State
from fireside.core.play.vectors import Numbers
from fireside.core.positions import ending_called
from fireside.core.presentation.events import Event
from fireside.core.presentation.narration import Sentence, Voice
from fireside.core.presentation.view import OwnView, own_view, public_view
from fireside.core.secrets.blinding import blind
from fireside.core.secrets.card_count import CardCount, new_card_count
from fireside.core.secrets.knowledge import Knowledge, known_to
from fireside.core.start import Start, checked_seed


class Game:
    """The whole game, secrets included. Hand a player only `observe(seat)`."""

    def __init__(self, edition: Edition, state: State, log: Log, start: Start | None) -> None:
        self.edition: Final = edition
        self._state: Final = state
        self._log: Final = log
        self._start = start
        # Made when first asked for, and refilled after each move.
        self._legal: Numbers | None = None
        self._legal_is_stale = True
        # By seat, made when first asked for.
        self._card_counts: list[CardCount] | None = None
        state.log = log

    @property
    def box(self) -> AnyBox:
        return self.edition.box

    @property
    def name(self) -> str:
        return self.box.name

    @property
    def players(self) -> int:
        return self._state.players

    @property
    def rules(self) -> dict[str, Any]:
        """The complete settings, in a form that `rules=` accepts."""
        settings: dict[str, Any] = json.loads(self.edition.settings)
        return settings

    @property
    def start(self) -> Start | None:
        """The seed and first seat or position. A sampled game has none."""
        return self._start

    @property
    def over(self) -> bool:
        return self._state.ending is not None

    @property
    def ending(self) -> Ending | None:
        """Why the game ended, once it has."""
        return self._state.ending

    @property
    def to_act(self) -> int | None:
        """The seat that must move now, which is not always the one whose turn it is."""
        seat = self._state.to_act
        return None if seat == NOBODY else int(seat)

    @property
    def turn(self) -> int:
        """The seat whose turn it is, or was when the game ended."""
        return int(self._state.turn)

    @property
    def move_count(self) -> int:
        return self._log.moves

    def scores(self) -> list[int]:
        return self._state.scores()

    def winners(self) -> list[int]:
        return self._state.winners()

    def all_moves(self) -> Sequence[Move]:
        """Every move that these rules could ever allow, each at its `index`."""
        return tuple(self.edition.moves.all)

    def legal_moves(self) -> list[Move]:
        # Untyped, which saves the compiled build from checking each move's class.
        moves: list[Any] = self.edition.moves.all
        legal = on_offer(self)
        indexes = legal.items
        result: list[Any] = [moves[indexes[position]] for position in legal.positions()]
        return result

    def play(self, move: object) -> None:
        """Make a move, given as a `Move` or its notation, or raise `IllegalMove`."""
        if self._state.ending is not None:
            raise IllegalMove(tr("the game is over"))
        play_unchecked(self, self._legal_index(move, on_offer(self)))

    def _legal_index(self, move: object, legal: Numbers) -> i64:
        # Most moves come from `legal_moves`, and so need no reading.
        moves: list[Any] = self.edition.moves.all
        for position in range(legal.size):
            if moves[legal.items[position]] is move:
                return legal.items[position]
        known = self.edition.read_move(move)
        if not legal.has(known.index):
            # The seat's own view words the refusal, so that it cannot give a secret away.
            raise IllegalMove(self.observe(self._state.to_act).why_not(known))
        return known.index

    def history(self) -> list[Move]:
        """The moves made so far."""
        moves = self.edition.moves.all
        return [moves[details_of(item)[0]] for item in self._log.entries if kind_of(item) == MOVE]

    def events(self, since: int | None = None) -> list[Event]:
        """As `Observation.events`, but with every card's face showing."""
        return self.edition.events.since(self._log, since)

    def observe(self, seat: SupportsIndex | None) -> Observation:
        """All that a seat sees or has seen, and no more. `None` is a spectator."""
        observer = NOBODY
        if seat is not None:
            number = operator.index(seat)
            if not 0 <= number < self.players:
                raise InputError(f"the seats are 0 to {self.players - 1}, not {quoted(number)}")
            observer = Seat(number)
        return Observation(known_to(observer, self.edition, self._state, self._log))

    def position(self) -> dict[str, Any]:
        """The whole state, secrets included, as JSON data."""
        return self.edition.write_position(self._state)

    def copy(self) -> Game:
        return Game(self.edition, self._state.copy(), self._log.copy(), self._start)

    def rewound(self, move_count: int) -> Game:
        """A new game: this one as it stood after so many moves."""
        if self._start is None:
            raise InputError("a sampled game has no seed, so it cannot be replayed")
        if not 0 <= move_count <= self.move_count:
            raise InputError(f"the game has {self.move_count} moves, not {quoted(move_count)}")
        game = begin(self.edition, self._start)
        # They were legal once, and checking a move can cost far more than making it.
        for move in self.history()[:move_count]:
            play_unchecked(game, move.index)
        return game

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        flat = flatten(self.edition, self._state, self._log)
        return (_unpickle_game, (self.edition, flat, self._start))

    def __repr__(self) -> str:
        status = "over" if self.over else f"seat {self.to_act} to act"
        return f"<{self.box.title}: {self.players} players, {self.move_count} moves, {status}>"


class Observation:
    """A snapshot of one seat's knowledge, holding no secret and no link to the true game."""

    def __init__(self, knowledge: Knowledge) -> None:
        # For Fireside's own bots, guides and adapters. It is not part of the public surface.
        self.knowledge = knowledge

    @property
    def box(self) -> AnyBox:
        return self.knowledge.edition.box

    @property
    def seat(self) -> int | None:
        seat = self.knowledge.seat
        return None if seat == NOBODY else int(seat)

    @property
    def players(self) -> int:
        return self.knowledge.state.players

    @property
    def over(self) -> bool:
        return self.knowledge.state.ending is not None

    @property
    def to_act(self) -> int | None:
        return None if self.over else int(self.knowledge.state.to_act)

    @property
    def move_count(self) -> int:
        return self.knowledge.log.moves

    def legal_moves(self) -> list[Move]:
        """This seat's moves: none unless it is the one to act."""
        known = self.knowledge
        if self.over or known.seat != known.state.to_act:
            return []
        moves = known.edition.moves.all
        return [moves[index] for index in known.state.legal()]

    def why_not(self, move: object) -> str | None:
        """The rule that forbids this seat a move now, or `None` if it is legal."""
        known = self.knowledge
        if self.over:
            return tr("the game is over")
        if known.seat != known.state.to_act:
            return tr("it is not your move")
        try:
            index = known.edition.read_move(move).index
        except IllegalMove as fault:
            return str(fault)
        return None if known.state.obstacle(index) is None else self.box.refusal(known.state, index)

    def to_dict(self) -> dict[str, Any]:
        """What the seat may look at now, as JSON data."""
        return {**self.public(), **self.own()}

    def public(self) -> dict[str, Any]:
        """The part of `to_dict` that is the same for everyone."""
        box, rules, state = self.box, self.knowledge.edition.rules, self.knowledge.state
        return {**public_view(box.name, rules, state), **box.view(state)}

    def own(self) -> OwnView:
        """The part of `to_dict` that differs from a spectator's."""
        known = self.knowledge
        return own_view(known.edition.rules, known.state, known.seat, self.legal_moves())

    def legend(self) -> dict[str, Any]:
        """What is printed on the components: card names and text, and the rules' numbers."""
        edition = self.knowledge.edition
        return dict(edition.box.legend(edition.rules, json.loads(edition.settings)))

    def events(self, since: int | None = None) -> list[Event]:
        """What this seat saw of the moves after the first `since`, or of the whole game."""
        return self.knowledge.edition.events.since(self.knowledge.log, since)

    def recent_events(self) -> list[Event]:
        """The turn in progress and the round before it: as far back as a screen may show."""
        log = self.knowledge.log
        return self.knowledge.edition.events.read(log, log.start_of(TURN, self.players + 1))

    def narrate(self, event: Event, names: Sequence[str]) -> str | None:
        """An event as a sentence for this seat, or `None` for one that needs no words."""
        sentence = self.sentence(event, names)
        return None if sentence is None else sentence.text

    def sentence(
        self, event: Event, names: Sequence[str], *, labels: bool = True
    ) -> Sentence | None:
        """As `narrate`, with the sentence's parts. Without `labels`, it names no stick or cell."""
        edition = self.knowledge.edition
        if event.kind == "game_over":
            return Sentence(tr(str(ending_called(event.details["reason"], edition.box.endings))))
        if event.kind == "reshuffle":
            return Sentence(
                trn(
                    "The discards became a new deck of {count} card.",
                    "The discards became a new deck of {count} cards.",
                    event.details["size"],
                )
            )
        return edition.box.narrate(edition.rules, event, Voice(names, self.seat, labels))

    def can_undo(self) -> bool:
        """Whether the last move was this seat's, in its turn still, and revealed nothing."""
        state, seat = self.knowledge.state, self.knowledge.seat
        if state.to_act != seat or state.turn != seat or self.move_count == 0:
            return False
        return self.knowledge.edition.events.last_move_is_quiet(self.knowledge.log, seat)

    def sample(self, seed: SupportsIndex | None = None) -> Game:
        """A whole game, with a past of its own, that agrees with all this seat has seen."""
        known, sampler = self.knowledge, self.knowledge.sampler()
        state = sampler.sample(seeded(f"sample {checked_seed(seed)}"))
        return Game(known.edition, state, sampler.sampled_log() or known.log_from(state), None)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Observation) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash((self.knowledge.seat, tuple(self.knowledge.log.entries)))

    def _identity(self) -> tuple[Any, ...]:
        known = self.knowledge
        return (known.seat, flatten(known.edition, known.state, known.log))

    def __reduce__(self) -> tuple[Any, ...]:
        return (_unpickle_observation, (self.knowledge.edition, *self._identity()))

    def __repr__(self) -> str:
        who = "a spectator" if self.seat is None else f"seat {self.seat}"
        return f"<{self.box.title} as {who} sees it after {self.move_count} moves>"


def on_offer(game: Game) -> Numbers:
    """The indexes of the legal moves. The list is overwritten after the next move."""
    legal = game._legal
    if legal is None:
        legal = game._legal = Numbers()
    if game._legal_is_stale:
        legal.size = 0
        game._state.add_legal(legal)
        game._legal_is_stale = False
    return legal


def play_unchecked(game: Game, index: i64) -> None:
    """Make a move that is known to be legal."""
    game._legal_is_stale = True
    game._log.add_heading(MOVE, game._state.to_act, index, 0, 0)
    game._log.moves += 1
    game._state.apply(index)


def seat_to_act(game: Game) -> Seat:
    """As `to_act`, with NOBODY for `None`, which is quicker when compiled."""
    return game._state.to_act


def blinded(game: Game, seat: Seat) -> State:
    """The state of a seat's observation, without the cost of its log."""
    return blind(game.edition.rules, game._state, game._log, seat)


def state_for(game: Game, seat: Seat) -> State:
    """The state to write a seat's tensor from.

    The true one will do, and is quicker, unless the game began from a position: only that can have
    kept cards which nobody has seen.
    """
    if game._start is not None and game._start.position is None:
        return game._state
    return blinded(game, seat)


def card_count_of(game: Game, seat: Seat) -> CardCount:
    """As `Knowledge.card_count`, but it reads only what has happened since the last call."""
    if game._card_counts is None:
        rules = game.edition.rules
        game._card_counts = [new_card_count(rules, game._state.cards, each) for each in rules.seats]
    count = game._card_counts[seat]
    count.catch_up(game._log)
    return count


def begin(edition: Edition, start: Start) -> Game:
    log = new_log(USUAL_ENTRIES)
    chance = seeded(str(start.seed))
    if start.position is None:
        state = edition.deal(chance, log, Seat(start.first))
    else:
        state = edition.read_position(json.loads(start.position), chance, log)
    return Game(edition, state, log, start)


def _unpickle_game(edition: Edition, flat: tuple[Any, ...], start: Start | None) -> Game:
    state, log = unflatten(edition, flat)
    return Game(edition, state, log, start)


def _unpickle_observation(edition: Edition, seat: Seat, flat: tuple[Any, ...]) -> Observation:
    state, log = unflatten(edition, flat)
    return Observation(Knowledge(edition, state, log, seat))
