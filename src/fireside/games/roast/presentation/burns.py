"""Warning a player of a move that lets a stick burn."""

from fireside.games.roast.components.sticks import LETTERS, Letter
from fireside.games.roast.play.moves import END, SMORE, RoastMove
from fireside.games.roast.play.turn import RoastState


def wasted_sticks(state: RoastState) -> dict[str, list[str]]:
    """For each move that would do so, the sticks it lets burn that could be scored instead."""
    burns: dict[str, list[str]] = {}
    for smore in state.moves.smores:
        if state.obstacle(smore.index) is None:
            for index in sorted(state.legal()):
                move = state.moves.all[index]
                if _lets_burn(state, move, smore.target.own):
                    burns.setdefault(move.text, []).append(LETTERS[smore.target.own])
    return burns


def _lets_burn(state: RoastState, move: RoastMove, own: Letter) -> bool:
    stick = state.rules.stick(state.turn, own)
    if move.target.own == own:
        return False
    if move.verb == SMORE:
        # Of two sticks about to burn, one action can save only one.
        scored = state.rules.stick(state.turn, move.target.own)
        if state.is_about_to_burn(scored) and state.points_on(scored) >= state.points_on(stick):
            return False
    level = state.levels[stick]
    if move.target.stick == stick:
        level = move.special.level_after(level)
    gained = sum(effect.actions_gained() for effect in move.special.effects)
    ends_turn = move.verb == END or state.actions_left + gained == 1
    return state.rules.burns(level + ends_turn)
