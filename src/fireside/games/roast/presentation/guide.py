"""What the page needs, beyond the view, to offer Roast's moves without knowing a rule."""

from functools import lru_cache

from fireside.core.errors import IllegalMove
from fireside.core.i18n import language, tr
from fireside.core.play.places import NO_CARD, NOBODY, Card, Seat, hand
from fireside.games.roast.components.rules import RoastRules
from fireside.games.roast.components.sticks import LETTERS, NO_LETTER, NO_STICK
from fireside.games.roast.effects.effect import Target, UseObstacle
from fireside.games.roast.formats.notation import parse_move
from fireside.games.roast.play.burns import wasteful_moves
from fireside.games.roast.play.legal import NO_EMPTY_STICK
from fireside.games.roast.play.moves import (
    FEED_FOOD,
    ROAST,
    SMORE,
    SWAP,
    USE,
    RoastMove,
    RoastMoves,
)
from fireside.games.roast.play.turn import RoastState
from fireside.games.roast.presentation.refusals import worded
from fireside.games.roast.presentation.shapes import RoastGuide, RoastMoveDetails, SpecialGuide

# Kept small, since a cache keeps its rules alive, and uploaded ones can take megabytes.
_RULES_REMEMBERED = 16


def guide(state: RoastState) -> RoastGuide:
    """Reasons, targets and warnings for the seat to act."""
    rules, moves = state.rules, state.moves
    if state.bears_waiting:
        feeds = moves.stick_feeds + moves.food_feeds
        return {
            "refusals": _refusals(state, feeds),
            "specials": {},
            "burns": {},
            "last_actions": [],
            "roasts": {},
        }
    legal = [moves.all[index] for index in state.legal()]
    refusals = _refusals(state, moves.smores) | _limits(rules, moves, language())
    if state.obstacle(moves.first_roast) is NO_EMPTY_STICK:
        refusals["roast"] = tr(NO_EMPTY_STICK.sentence)
    return {
        "refusals": refusals,
        "specials": {
            rules.keys[card]: _special(state, card)
            for card in state.cards.kinds_at(hand(state.turn))
            if moves.uses[card]
        },
        "burns": {
            move.text: list(map(rules.letter_of, burnt)) for move, burnt in wasteful_moves(state)
        },
        "last_actions": _last_actions(state, legal),
        "roasts": {move.text: _cards(rules, move) for move in legal if move.verb == ROAST},
    }


def move_details(state: RoastState, moves: list[RoastMove]) -> dict[str, RoastMoveDetails]:
    return {move.text: _details(state.rules, move) for move in moves}


def _details(rules: RoastRules, move: RoastMove) -> RoastMoveDetails:
    cards = _cards(rules, move) if move.verb in (ROAST, SWAP, USE) else []
    details: RoastMoveDetails = {"verb": move.text.split()[0], "cards": cards}
    if move.target.own != NO_LETTER:
        details["own_stick"] = LETTERS[move.target.own]
    if move.verb == FEED_FOOD:
        details["picks"] = [f"card {rules.keys[move.cards[0]]}"]
    elif picks := _other_picks(rules, move.target):
        details["picks"] = picks
    return details


def _cards(rules: RoastRules, move: RoastMove) -> list[str]:
    return [rules.keys[card] for card in move.cards]


def _last_actions(state: RoastState, legal: list[RoastMove]) -> list[str]:
    if state.actions_left > 1:
        return []
    return [
        move.text
        for move in legal
        if move.verb in (ROAST, SMORE, USE)
        and not move.special.reveals(state, move.target)
        and not move.special.actions_gained
    ]


def _refusals(state: RoastState, moves: list[RoastMove]) -> dict[str, str]:
    return {
        move.text: worded(obstacle, state, move, labels=False)
        for move in moves
        if (obstacle := state.obstacle(move.index))
    }


@lru_cache(maxsize=_RULES_REMEMBERED)
def _limits(rules: RoastRules, moves: RoastMoves, spoken: str | None) -> dict[str, str]:
    """Why a choice of cards from the hand is no roast or swap at all. `spoken` keys the cache."""
    examples = {
        "roast too many": ["roast", *["mallow"] * (rules.stick_capacity + 1)],
        "roast food": ["roast", "gram"],
        "swap too many": ["swap", *["mallow"] * (rules.swap_limit + 1)],
    }
    reasons = {}
    for fault, words in examples.items():
        try:
            parse_move(rules, moves, words)
        except IllegalMove as refusal:
            reasons[fault] = str(refusal)
    return reasons


def _special(state: RoastState, card: Card) -> SpecialGuide:
    """A card's legal uses as things to pick in turn, and why each other thing cannot be."""
    picks_of = _known_picks(state.rules)
    uses: dict[str, list[str]] = {}
    misses: list[tuple[UseObstacle, RoastMove, list[str]]] = []
    for use in state.moves.uses[card]:
        key = (state.turn, use.index)
        if key not in picks_of:
            picks_of[key] = _picks(state.rules, use.target, state.turn)
        if miss := use.special.obstacle(state, use.target):
            misses.append((miss, use, picks_of[key]))
        else:
            uses[use.text] = picks_of[key]
    if not uses:
        nearest, use, _ = max(misses, key=lambda each: each[0].stage)
        return {"refusal": worded(nearest.everywhere, state, use)}
    allowed = [set(step) for step in zip(*uses.values(), strict=True)]
    refusals: list[dict[str, str]] = [{} for _ in allowed]
    for miss, use, picks in misses:
        if use.target.stick != NO_STICK and not state.is_loaded(use.target.stick):
            continue
        # With one pick wrong, the move's refusal is about that pick.
        wrong = [step for step, pick in enumerate(picks) if pick not in allowed[step]]
        if len(wrong) == 1 and picks[wrong[0]] not in refusals[wrong[0]]:
            refusals[wrong[0]][picks[wrong[0]]] = worded(miss, state, use)
    return {"refusal": None, "uses": uses, "refusals": refusals}


@lru_cache(maxsize=_RULES_REMEMBERED)
def _known_picks(rules: RoastRules) -> dict[tuple[Seat, int], list[str]]:
    """A cache, for one set of rules, of `_picks` by user and move."""
    return {}


def _picks(rules: RoastRules, target: Target, user: Seat) -> list[str]:
    own = [] if target.own == NO_LETTER else [f"stick {user}{LETTERS[target.own]}"]
    return own + _other_picks(rules, target)


def _other_picks(rules: RoastRules, target: Target) -> list[str]:
    picks = []
    if target.stick != NO_STICK:
        picks.append(f"stick {target.seat}{rules.letter_of(target.stick)}")
    elif target.seat != NOBODY:
        picks.append(f"seat {target.seat}")
    if target.food != NO_CARD:
        picks.append(f"card {rules.keys[target.food]}")
    return picks
