"""Which moves would let a stick burn for nothing, found by trying them on a copy."""

from __future__ import annotations

from mypy_extensions import i64

from fireside.core.play.places import NO_CARD, Card, hand
from fireside.games.roast.components.sticks import NO_LETTER, Letter, Stick
from fireside.games.roast.play.moves import ROAST, SWAP, USE, RoastMove
from fireside.games.roast.play.turn import RoastState


class Burn:
    def __init__(self) -> None:
        self.sticks: list[Stick] = []
        self.points: i64 = 0
        # Whether new cards or a trade might yet save one of the sticks.
        self.hope = False

    def add(self, state: RoastState, stick: Stick) -> None:
        self.sticks.append(stick)
        self.points += state.points_on(stick)

    def is_worse_than(self, other: Burn) -> bool:
        if self.points != other.points:
            return self.points > other.points
        return other.hope and not self.hope


def wasteful_moves(state: RoastState) -> list[tuple[RoastMove, list[Stick]]]:
    """Each move that is worse for the sticks than seeing to them now, and what it burns."""
    in_danger = any(state.is_about_to_burn(stick) for stick in state.rules.sticks_of[state.turn])
    unavoidable = _rest_of_turn(state, Burn(), False) if in_danger else Burn()
    risky = [state.moves.all[i] for i in state.legal()] if in_danger else _uses_on_self(state)
    wasteful: list[tuple[RoastMove, list[Stick]]] = []
    # Roasts and swaps are many, and differ here only in which useful cards they give up.
    by_loss: dict[tuple[int, ...], Burn] = {}
    for move in risky:
        if move.verb in (ROAST, SWAP):
            useful = [int(card) for card in move.cards if _could_help(state, card)]
            loss = (int(move.verb), *useful)
            burn = by_loss[loss] = by_loss.get(loss) or _try(state, move)
        else:
            burn = _try(state, move)
        if burn.is_worse_than(unavoidable):
            wasteful.append((move, sorted(burn.sticks)))
    return wasteful


def _could_help(state: RoastState, card: Card) -> bool:
    return state.rules.is_food(card) or len(state.moves.uses[card]) > 0


def _cools(state: RoastState, use: RoastMove) -> bool:
    return use.special.level_after(state.rules.burn_level) < state.rules.burn_level


def _turns_up_cards(move: RoastMove) -> bool:
    return move.verb == SWAP or move.special.turns_up_cards


def _uses(state: RoastState) -> list[RoastMove]:
    return [
        use
        for card in state.cards.kinds_at(hand(state.turn))
        for use in state.moves.uses[card]
        if use.special.allows(state, use.target)
    ]


def _uses_on_self(state: RoastState) -> list[RoastMove]:
    """With no stick in danger, only these can burn one."""
    return [
        use for use in _uses(state) if use.target.seat == state.turn or use.target.own != NO_LETTER
    ]


def _try(state: RoastState, move: RoastMove) -> Burn:
    trial, burn = state.rehearsed(move), Burn()
    if move.verb == USE:
        for stick in state.rules.sticks_of[state.turn]:
            if state.is_loaded(stick) and not trial.is_loaded(stick):
                burn.add(state, stick)
    return _rest_of_turn(trial, burn, _turns_up_cards(move))


def _rest_of_turn(state: RoastState, burn: Burn, unseen_cards: bool) -> Burn:
    """Save as many of the sticks in danger as surely can be, best first. The others burn.

    With `unseen_cards`, the hand is about to gain some that the rehearsal left out.
    """
    sticks = state.rules.sticks_of[state.turn]
    danger = [own for own in state.rules.letters if state.is_about_to_burn(sticks[own])]
    for _, own in sorted([(-state.points_on(sticks[own]), own) for own in danger]):
        rescue = _rescue(state, own) if state.actions_left else None
        if rescue is None:
            burn.add(state, sticks[own])
        else:
            state = state.rehearsed(rescue)
    if burn.sticks and state.actions_left:
        burn.hope = unseen_cards or _can_try_for_a_rescue(state)
    return burn


def _rescue(state: RoastState, own: Letter) -> RoastMove | None:
    """A s'more of the stick, or else a use that lowers it."""
    smore, stick = state.moves.smores[own], state.rules.stick(state.turn, own)
    if state.obstacle(smore.index) is None:
        return smore
    for use in _uses_on_self(state):
        if use.target.stick == stick and _cools(state, use):
            return use
    return None


def _can_try_for_a_rescue(state: RoastState) -> bool:
    """Whether a stick in danger could be traded away, or cards fetched with an action to spare."""
    can_swap = state.rules.swap_limit > 0
    if can_swap and state.actions_left > 1:
        return True
    for use in _uses(state):
        own = use.target.own
        if own != NO_LETTER and state.is_about_to_burn(state.rules.stick(state.turn, own)):
            return True
        left = state.actions_left - 1 + use.special.actions_gained
        fetches = _turns_up_cards(use) or use.target.food != NO_CARD
        if (fetches and left > 0) or (can_swap and left > 1):
            return True
    return False
