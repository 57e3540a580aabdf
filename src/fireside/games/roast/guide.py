"""What the browser's table needs, beyond the view, to offer Roast's moves without a rule."""

from functools import lru_cache

from fireside.core.box import Json
from fireside.core.errors import IllegalMove
from fireside.core.game import read_move
from fireside.core.log import NOBODY, hand
from fireside.core.observation import Observation
from fireside.games.roast import specials
from fireside.games.roast.play import RoastTable
from fireside.games.roast.refusals import why_not
from fireside.games.roast.rules import END, NONE, SMORE, STICK_LETTERS, USE, RoastMove, RoastRules

# A cache keeps its rules alive, and uploaded ones can take megabytes.
_RULES_REMEMBERED = 16
_Uses = list[tuple[RoastMove, list[str]]]

# The refusal of one use speaks of its target. These speak of a card that has none.
_NO_TARGET = {
    specials.NOT_IN_DISCARDS: "{special} finds nothing to take in the discards",
    specials.RIVAL_GUARDED: "every rival is guarded",
    specials.EMPTY_HAND: "no rival within reach has a card to take",
    specials.EMPTY_STICK: "no stick that {special} can reach has mallows on it",
}


def guide(observation: Observation) -> Json:
    """Reasons, targets and warnings for the seat to act."""
    table = observation._table
    assert isinstance(table, RoastTable)
    rules = table.rules
    legal = {move.index for move in observation.legal_moves()}
    if table.bears:
        feeds = rules.plays[rules.first_feed : rules.feed_gram + 1]
        return {"refusals": _refusals(table, feeds, legal), "specials": {}, "burns": {}}
    smores = rules.plays[rules.first_smore : rules.first_smore + rules.sticks]
    refusals = _refusals(table, smores, legal) | _limits(rules)
    if table.empty_stick(table.turn) == NONE:
        refusals["roast"] = why_not(table, rules.plays[rules.first_roast])
    return {
        "refusals": refusals,
        "specials": {
            rules.cards[card]: _special(table, card, legal)
            for card in range(rules.holdable)
            if table.cards.count(hand(table.turn), card) and rules.effects[card].any
        },
        "burns": _burns(table, [move.own for move in smores if move.index in legal], legal),
    }


def _refusals(table: RoastTable, moves: list[RoastMove], legal: set[int]) -> dict[str, str]:
    return {move.text: why_not(table, move) for move in moves if move.index not in legal}


@lru_cache(maxsize=_RULES_REMEMBERED)
def _limits(rules: RoastRules) -> dict[str, str]:
    """Why a choice of cards from the hand is no roast or swap at all."""
    examples = {
        "roast too many": "roast" + " mallow" * (rules.stick_capacity + 1),
        "roast food": "roast gram",
        "swap too many": "swap" + " mallow" * (rules.swap_limit + 1),
    }
    reasons = {}
    for fault, example in examples.items():
        try:
            read_move(rules, example)
        except IllegalMove as refusal:
            reasons[fault] = str(refusal)
    return reasons


def _special(table: RoastTable, card: int, legal: set[int]) -> Json:
    """A card's legal uses as things to pick in turn, and why each other thing cannot be."""
    rules = table.rules
    every = _uses(rules, card, table.turn)
    uses = {move.text: picks for move, picks in every if move.index in legal}
    if not uses:
        return {"refusal": _no_target(table, [move for move, _ in every])}
    allowed = [set(step) for step in zip(*uses.values(), strict=True)]
    refusals: list[dict[str, str]] = [{} for _ in allowed]
    for move, picks in every:
        if move.index in legal or _aims_at_empty_stick(table, move):
            continue
        # With one pick wrong, the move's refusal is about that pick.
        wrong = [step for step, pick in enumerate(picks) if pick not in allowed[step]]
        if len(wrong) == 1 and picks[wrong[0]] not in refusals[wrong[0]]:
            refusals[wrong[0]][picks[wrong[0]]] = why_not(table, move)
    return {"refusal": None, "uses": uses, "refusals": refusals}


def _uses(rules: RoastRules, card: int, seat: int) -> _Uses:
    known = _known_uses(rules)
    if (card, seat) not in known:
        moves = rules.plays[rules.first_use[card] : rules.first_use[card + 1]]
        known[card, seat] = [(move, _picks(rules, move, seat)) for move in moves]
    return known[card, seat]


@lru_cache(maxsize=_RULES_REMEMBERED)
def _known_uses(rules: RoastRules) -> dict[tuple[int, int], _Uses]:
    return {}


def _picks(rules: RoastRules, move: RoastMove, seat: int) -> list[str]:
    picks = []
    if move.own != NONE:
        picks.append(f"stick {seat}{STICK_LETTERS[move.own]}")
    if move.stick != NONE:
        picks.append(f"stick {move.seat}{STICK_LETTERS[move.stick]}")
    elif move.seat != NOBODY:
        picks.append(f"seat {move.seat}")
    if move.food != NONE:
        picks.append(f"card {rules.cards[move.food]}")
    return picks


def _aims_at_empty_stick(table: RoastTable, move: RoastMove) -> bool:
    return move.stick != NONE and table.loads[table.stick(move.seat, move.stick)] == NONE


def _no_target(table: RoastTable, uses: list[RoastMove]) -> str:
    # Obstacles are numbered in the order they are met, so the highest came nearest to working.
    nearest = max(uses, key=lambda move: specials.obstacle(table, move))
    reason = _NO_TARGET.get(specials.obstacle(table, nearest))
    special = table.rules.titles[nearest.special]
    return reason.format(special=special) if reason else why_not(table, nearest)


def _burns(table: RoastTable, ready: list[int], legal: set[int]) -> dict[str, list[str]]:
    """For each move that would do so, the sticks it lets burn that could be scored instead."""
    burns: dict[str, list[str]] = {}
    for own in ready:
        about_to_burn = table.levels[table.stick(table.turn, own)] == table.rules.burn_level
        for index in sorted(legal):
            move = table.rules.plays[index]
            if (about_to_burn or move.seat == table.turn) and _lets_burn(table, move, own):
                burns.setdefault(move.text, []).append(STICK_LETTERS[own])
    return burns


def _lets_burn(table: RoastTable, move: RoastMove, own: int) -> bool:
    rules, stick = table.rules, table.stick(table.turn, own)
    if move.own == own:
        return False
    if move.verb == SMORE:
        # Of two sticks about to burn, one action can save only one.
        scored = table.stick(table.turn, move.own)
        if table.levels[scored] == rules.burn_level and (
            table.mallows(scored) >= table.mallows(stick)
        ):
            return False
    level, actions_left = table.levels[stick], table.actions_left - 1
    if move.verb == USE:
        effects = rules.effects[move.special]
        actions_left += effects.actions
        if move.seat == table.turn and move.stick == own:
            level = max(1, level + effects.heat - effects.cool)
    if move.verb == END or actions_left == 0:
        level += 1
    return level > rules.burn_level
