"""Quick looks at a game, for a table that tells every seat of every move."""

from fireside.core.game import Game, Observation
from fireside.core.play.places import NO_CARD, NOBODY, Seat
from fireside.core.presentation.view import OwnView, own_view
from fireside.core.secrets.knowledge import known_to


def observe_since(game: Game, seat: int | None, since: int) -> Observation:
    """An observation that forgets the first `since` moves, and so costs no more late in a game.

    It serves for a view, a guide and the latest events. A bot or a sample needs the whole past.
    """
    observer, start = NOBODY if seat is None else Seat(seat), game._log.end_of(since)
    return Observation(known_to(observer, game.edition, game._state, game._log, start))


def waiting_view(game: Game, seat: int | None) -> OwnView:
    """`Observation.own` for a seat that is not to act: its own hand, and no moves."""
    return own_view(game.edition.rules, game._state, NOBODY if seat is None else Seat(seat), [])


def can_undo(game: Game, seat: int) -> bool:
    """`Observation.can_undo` just after a move. It rests only on what everyone has seen."""
    state, mover = game._state, Seat(seat)
    if state.to_act != mover or state.turn != mover:
        return False
    return game.edition.events.last_move_is_quiet(game._log, mover)


def top_discard(game: Game) -> str | None:
    """The top card of the discards. It is public, but a view lists them sorted by name."""
    card = game._log.top_discard()
    return None if card == NO_CARD else game.edition.rules.keys[card]
