"""Which moves would let a stick burn for nothing, found by trying them on a copy."""

from __future__ import annotations

from mypy_extensions import i64

from fireside.core.play.places import hand
from fireside.games.roast.components.sticks import NO_LETTER, Stick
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
    """Each move that burns more points than making s'mores now would, and the sticks it burns."""
    in_danger = any(state.is_about_to_burn(stick) for stick in state.rules.sticks_of[state.turn])
    unavoidable = _rest_of_turn(state.copy(), Burn()).points if in_danger else 0
    risky = [state.moves.all[i] for i in state.legal()] if in_danger else _uses_on_self(state)
    wasteful: list[tuple[RoastMove, list[Stick]]] = []
    # Roasts and swaps are many, and differ here only in the food that they give up.
    by_food: dict[tuple[int, ...], Burn] = {}
    for move in risky:
        if move.verb in (ROAST, SWAP):
            food = tuple([int(card) for card in move.cards if state.rules.is_food(card)])
            burn = by_food[food] = by_food.get(food) or _try(state, move)
        else:
            burn = _try(state, move)
        if burn.points > unavoidable:
            wasteful.append((move, sorted(burn.sticks)))
    return wasteful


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
    trial, burn = state.copy(), Burn()
    if move.verb == SWAP:
        # What it would draw is unknown.
        trial.actions_left -= 1
        trial.spend(move)
    else:
        trial.act(move)
    if move.verb == USE:
        for stick in state.rules.sticks_of[state.turn]:
            if state.is_loaded(stick) and not trial.is_loaded(stick):
                burn.add(state, stick)
    return _rest_of_turn(trial, burn)


def _rest_of_turn(trial: RoastState, burn: Burn) -> Burn:
    """Score as many of the sticks in danger as can be, best first. The others burn."""
    sticks = trial.rules.sticks_of[trial.turn]
    danger = [own for own in trial.rules.letters if trial.is_about_to_burn(sticks[own])]
    for _, own in sorted([(-trial.points_on(sticks[own]), own) for own in danger]):
        smore = trial.moves.smores[own]
        if trial.actions_left and trial.obstacle(smore.index) is None:
            trial.act(smore)
        else:
            burn.add(trial, sticks[own])
    return burn
