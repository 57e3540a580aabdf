"""The facts that hints give about a move in Roast, as numbers. `reasons.py` has their words.

A fact that belongs to one effect is declared in that effect's own file, as its `hint`.
"""

from fireside.core.play.cards import Cards
from fireside.core.play.places import NOBODY, Card, Seat, hand
from fireside.games.roast.bot.due_sticks import is_due, most_saved
from fireside.games.roast.components.sticks import NO_LETTER, NO_STICK, Stick
from fireside.games.roast.play.moves import (
    END,
    FEED_FOOD,
    FEED_STICK,
    ROAST,
    SMORE,
    SWAP,
    USE,
    RoastMove,
)
from fireside.games.roast.play.turn import RoastState
from fireside.hooks.reasons import NOTHING, Gesture, Playout, Values

# --- What is certain ---


def certain(state: RoastState, gesture: Gesture, known: Cards) -> Values:
    move, seat = state.moves.all[gesture[0]], state.to_act
    facts: Values = {("last_turn", NOTHING): seat == state.turn and state.has_had_last_turn(seat)}
    if move.verb != SMORE:
        for card in move.cards:
            is_last = list(move.cards).count(card) == state.cards.count(hand(seat), card)
            name = "spends_food" if state.rules.is_food(card) else "spends"
            facts[name, card] = is_last and _is_missed(state, move, card)
    facts |= _feeding(state, move) if state.bears_waiting else _acting(state, move)
    facts |= left_to_do(state, move)
    return {key: int(value) for key, value in facts.items() if value > 0}


def left_to_do(state: RoastState, move: RoastMove) -> Values:
    """The best stick that the rest of this turn has to score, since it is now or never."""
    seat = state.to_act
    if seat != state.turn or state.actions_left == 0:
        return {}
    after = state.rehearsed(move)
    due = [stick for stick in state.rules.sticks_of[seat] if is_due(after, stick)]
    if not due or after.actions_left == 0:
        return {}
    points = max(map(after.points_on, due))
    if after.fixings(seat):
        return {("must_score", NOTHING): points}
    may_find_food = after.actions_left > 1 or _turns_up(state, move)
    return {("must_find", NOTHING): points if may_find_food else 0}


def _turns_up(state: RoastState, move: RoastMove) -> bool:
    return move.verb == SWAP or (move.verb == USE and move.special.reveals(state, move.target))


def _is_missed(state: RoastState, move: RoastMove, card: Card) -> bool:
    if state.has_had_last_turn(state.to_act) and not state.bears_waiting:
        return False
    is_topping = move.verb == ROAST and state.rules.bonus[card] > 0
    return card != state.rules.mallow_card and not is_topping


def _feeding(state: RoastState, feed: RoastMove) -> Values:
    if feed.verb == FEED_FOOD:
        food = feed.cards[0]
        return {("spare", food): state.cards.count(hand(state.to_act), food) > len(feed.cards)}
    stick = state.rules.stick(state.to_act, feed.target.own)
    others = [state.moves.all[index] for index in state.legal() if index != feed.index]
    is_doomed = is_due(state, stick) and not any(most_saved(state, each.cards) for each in others)
    return {("doomed" if is_doomed else "feeds", stick): 1}


def _acting(state: RoastState, move: RoastMove) -> Values:
    rules, seat, after = state.rules, state.turn, state.rehearsed(move)
    facts: Values = {("scores", NOTHING): after.score(seat) - state.score(seat)}
    if move.verb == ROAST and not state.has_had_last_turn(seat):
        facts["roasts", NOTHING] = len(move.cards)
        facts["bonus", NOTHING] = sum(rules.bonus[card] for card in move.cards)
    elif move.verb == SWAP:
        facts["swaps", NOTHING] = len(move.cards)
        can_cash = after.actions_left > 0 or not state.has_had_last_turn(seat)
        can_cash &= state.is_roasting(seat)
        for food in rules.foods:
            facts["seeks", food] = can_cash and not state.holds(seat, food)
    elif move.verb == USE:
        facts |= _using(state, after, move)
    if after.actions_left == 0 and not _turns_up(state, move):
        for stick in rules.sticks_of[seat]:
            is_kept = state.is_loaded(stick) and stick != _given(state, move)
            facts["lets_burn", stick] = is_kept and after.is_about_to_burn(stick)
    if move.verb == END and not state.has_had_last_turn(seat):
        after.toast()
        facts["toasts", NOTHING] = _on_fire(after, seat) - _on_fire(state, seat)
    return facts


def _using(state: RoastState, after: RoastState, use: RoastMove) -> Values:
    """Each effect's own fact, and what the card's effects between them do to the sticks."""
    seat, target = state.turn, use.target
    # Harm to a rival who has had their last turn is not worth mentioning.
    is_too_late = target.seat not in (NOBODY, seat) and state.has_had_last_turn(target.seat)
    facts: Values = {}
    for effect in use.special.effects:
        only_harms = effect.picks_seat and not effect.traits.benefits_user
        if effect.hint and not (is_too_late and only_harms):
            about = target.food if effect.picks_food else NOTHING
            facts[effect.hint.name, about] = effect.hint_value(state, after, target)
    facts["completes", NOTHING] = bool(after.fixings(seat)) and not state.fixings(seat)
    # A stick that the card's other effects have emptied is not traded.
    is_trade = use.special.gives_a_stick and after.is_loaded(target.stick)
    if is_trade:
        facts["trades", NOTHING] = after.points_on(_given(state, use))
    else:
        facts["improves", NOTHING] = _on_fire(after, seat) - _on_fire(state, seat)
    if target.stick != NO_STICK and not is_trade and not is_too_late:
        rise = after.levels[target.stick] - state.levels[target.stick]
        if target.seat != seat:
            facts["harms", NOTHING] = state.points_on(target.stick) - after.points_on(target.stick)
            facts["hurries", NOTHING] = rise > 0
        elif after.is_loaded(target.stick):
            facts["cools", target.stick] = rise < 0
    return facts


def _given(state: RoastState, move: RoastMove) -> Stick:
    """The mover's stick that a move would trade away, if any."""
    is_trade = move.verb == USE and move.target.own != NO_LETTER
    return state.rules.stick(state.to_act, move.target.own) if is_trade else NO_STICK


def _on_fire(state: RoastState, seat: Seat) -> int:
    return sum(map(state.points_on, state.rules.sticks_of[seat]))


# --- What a playout shows ---


def measured(playout: Playout[RoastState]) -> Values:
    seat, states = playout.seat, playout.states
    start, done, last = states[0], states[playout.turn_over], states[-1]
    rules, later = start.rules, states[playout.next_turn or -1]
    facts: Values = {
        ("points", NOTHING): done.score(seat) - start.score(seat),
        ("next_points", NOTHING): last.score(seat) - done.score(seat),
        ("standing", NOTHING): _standing(later, seat),
        ("wins", NOTHING): last.winners() == [seat],
        ("rivals", NOTHING): sum(_standing(later, each) for each in rules.seats if each != seat),
    }
    if playout.next_turn:
        facts["fixings", NOTHING] = later.fixings(seat) > 0
        facts["on_fire", NOTHING] = _on_fire(later, seat)
        played = [start.moves.all[index] for index in playout.moves[: playout.turn_over]]
        facts["loaded", NOTHING] = sum(len(move.cards) for move in played if move.verb == ROAST)
        for card in start.cards.kinds_at(hand(seat)):
            facts["holds", card] = card != rules.mallow_card and done.holds(seat, card)
    for stick in rules.sticks_of[seat]:
        if start.is_loaded(stick):
            facts |= _fate(playout, stick)
    return facts


def _standing(state: RoastState, seat: Seat) -> int:
    return state.score(seat) + (0 if state.ending else _on_fire(state, seat))


def _fate(playout: Playout[RoastState], stick: Stick) -> Values:
    """What becomes of the mallows on one of the mover's sticks, for as long as they are theirs."""
    states = playout.states
    facts: Values = {}
    for step, index in enumerate(playout.moves):
        before, move = states[step], states[step].moves.all[index]
        if step == playout.next_turn:
            facts["grows", stick] = before.points_on(stick) > states[0].points_on(stick)
        is_picked = (
            before.to_act == playout.seat
            and move.target.own != NO_LETTER
            and before.rules.stick(playout.seat, move.target.own) == stick
        )
        if move.verb == SMORE and is_picked:
            return facts | {("cashed", stick): 1, ("saved", stick): 1}
        if move.verb == FEED_STICK and is_picked:
            return facts | {("eaten", stick): step > 0}
        if stick in (move.target.stick, _given(before, move)):
            # Replay the move with a spare action, so that the turn does not end and raise the
            # sticks too.
            after = before.copy()
            after.actions_left += 1
            after.apply(index)
            if before.turn != playout.seat and after.points_on(stick) < before.points_on(stick):
                facts["raided", stick] = 1
            if not after.is_loaded(stick):
                burns = before.rules.burns(move.special.level_after(before.levels[stick]))
                return facts | {("burns", stick): burns}
            # A blocked card changes nothing.
            was = before.loads[stick], before.levels[stick]
            if (
                _given(before, move) != NO_STICK
                and (after.loads[stick], after.levels[stick]) != was
            ):
                return facts | {("saved", stick): 1}
        if not states[step + 1].is_loaded(stick):
            return facts | {("burns", stick): 1}
    is_over = states[-1].ending is not None
    return facts | {("stranded", stick): is_over, ("saved", stick): not is_over}
