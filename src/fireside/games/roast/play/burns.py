"""Which moves would let a stick burn for nothing, found by trying them on a copy."""

from __future__ import annotations

from mypy_extensions import i64

from fireside.core.play.places import Card, hand
from fireside.games.roast.components.sticks import NO_LETTER, Letter, Stick
from fireside.games.roast.play.moves import ROAST, SWAP, USE, RoastMove
from fireside.games.roast.play.turn import RoastState


class Burn:
    def __init__(self) -> None:
        self.sticks: list[Stick] = []
        self.points: i64 = 0

    def add(self, state: RoastState, stick: Stick) -> None:
        self.sticks.append(stick)
        self.points += state.points_on(stick)


def wasteful_moves(state: RoastState) -> list[tuple[RoastMove, list[Stick]]]:
    """Each move that burns more points than seeing to the sticks now would, and what it burns."""
    in_danger = any(state.is_about_to_burn(stick) for stick in state.rules.sticks_of[state.turn])
    unavoidable = _rest_of_turn(state, Burn()).points if in_danger else 0
    risky = [state.moves.all[i] for i in state.legal()] if in_danger else _uses_on_self(state)
    wasteful: list[tuple[RoastMove, list[Stick]]] = []
    # Roasts and swaps are many, and differ here only in which useful cards they give up.
    by_loss: dict[tuple[int, ...], Burn] = {}
    for move in risky:
        if move.verb in (ROAST, SWAP):
            loss = tuple([int(card) for card in move.cards if _could_save(state, card)])
            burn = by_loss[loss] = by_loss.get(loss) or _try(state, move)
        else:
            burn = _try(state, move)
        if burn.points > unavoidable:
            wasteful.append((move, sorted(burn.sticks)))
    return wasteful


def _could_save(state: RoastState, card: Card) -> bool:
    top = state.rules.burn_level
    return state.rules.is_food(card) or state.moves.specials[card].level_after(top) < top


def _uses_on_self(state: RoastState) -> list[RoastMove]:
    """With no stick in danger, only these can burn one."""
    return [
        use
        for card in state.cards.kinds_at(hand(state.turn))
        for use in state.moves.uses[card]
        if (use.target.seat == state.turn or use.target.own != NO_LETTER)
        and use.special.obstacle(state, use.target) is None
    ]


def _try(state: RoastState, move: RoastMove) -> Burn:
    trial, burn = state.rehearsed(move), Burn()
    if move.verb == USE:
        for stick in state.rules.sticks_of[state.turn]:
            if state.is_loaded(stick) and not trial.is_loaded(stick):
                burn.add(state, stick)
    return _rest_of_turn(trial, burn)


def _rest_of_turn(state: RoastState, burn: Burn) -> Burn:
    """Save as many of the sticks in danger as can be, best first. The others burn."""
    sticks = state.rules.sticks_of[state.turn]
    danger = [own for own in state.rules.letters if state.is_about_to_burn(sticks[own])]
    for _, own in sorted([(-state.points_on(sticks[own]), own) for own in danger]):
        rescue = _rescue(state, own) if state.actions_left else None
        if rescue is None:
            burn.add(state, sticks[own])
        else:
            state = state.rehearsed(rescue)
    return burn


def _rescue(state: RoastState, own: Letter) -> RoastMove | None:
    """A s'more of the stick, or else a use that lowers it."""
    smore, stick = state.moves.smores[own], state.rules.stick(state.turn, own)
    if state.obstacle(smore.index) is None:
        return smore
    for use in _uses_on_self(state):
        if use.target.stick == stick and _could_save(state, use.cards[0]):
            return use
    return None
