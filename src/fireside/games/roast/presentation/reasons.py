"""Why a move in Roast is a good one: facts that the seat to act can check for itself."""

from fireside.core.play.places import Card, hand
from fireside.core.presentation.narration import counted, listed
from fireside.games.roast.bot.odds import chance_of_last_turn
from fireside.games.roast.components.sticks import NO_STICK, Stick, smore_points
from fireside.games.roast.play.moves import (
    FEED_FOOD,
    FEED_STICK,
    ROAST,
    SMORE,
    SWAP,
    USE,
    RoastMove,
)
from fireside.games.roast.play.turn import RoastState
from fireside.games.roast.presentation.narration import portion

# Cards drawn in a typical turn, for telling when the end may be near.
TURN_DRAWS = 4.0


def reason(state: RoastState, index: int) -> str:
    move = state.moves.all[index]
    if move.verb == SMORE:
        return _smore(state, state.rules.stick(state.turn, move.target.own))
    if move.verb == ROAST:
        return _roast(state, move)
    if move.verb == SWAP:
        return _swap(state, len(move.cards))
    if move.verb == USE:
        return move.special.reason(state, state.rehearsed(move), move.target)
    if move.verb == FEED_STICK:
        return _feed_stick(state, state.rules.stick(state.to_act, move.target.own))
    return _feed_food(state, move) if move.verb == FEED_FOOD else _wait(state)


def _lacking(state: RoastState) -> list[Card]:
    return [food for food in state.rules.foods if not state.holds(state.to_act, food)]


def _gain_by_waiting(state: RoastState, stick: Stick) -> int:
    after = state.copy()
    after.toast()
    return max(0, after.points_on(stick) - state.points_on(stick))


def _smore(state: RoastState, stick: Stick) -> str:
    rules, text = state.rules, f"It scores {state.points_on(stick)} now"
    if state.is_about_to_burn(stick):
        return f"{text}, and the stick would burn at the end of this turn."
    if state.in_last_round:
        return f"{text}, and this is your last turn."
    if chance_of_last_turn(state, state.turn, TURN_DRAWS * float(state.players)) >= 0.1:
        return f"{text}, and the fire could go out before your next turn."
    text += f". Another level adds only {_gain_by_waiting(state, stick)}"
    for card in rules.cards:
        burns = rules.burns(state.moves.specials[card].level_after(state.levels[stick] + 1))
        if burns and rules.copies[card] and not state.is_guarded(state.turn):
            return f"{text}, and then a rival's {rules.names[card]} could burn it all."
    return f"{text}, and this frees the stick."


def _roast(state: RoastState, roast: RoastMove) -> str:
    if state.in_last_round:
        return "This is your last turn, so only a special could get these ready in time."
    mallows, bonus = len(roast.cards), sum(state.rules.bonus[card] for card in roast.cards)
    full = ", and one s'more scores them all" if mallows > 1 else ""
    full = f", and a bonus of {bonus}" if bonus else full
    gain = smore_points(mallows, 1)
    return f"An empty stick earns nothing. This one will gain {gain} a turn{full}."


def _swap(state: RoastState, cards: int) -> str:
    rules, text = state.rules, f"It draws {counted(cards, 'fresh card')}"
    lacking = _lacking(state)
    if lacking and state.is_roasting(state.turn):
        names = listed(rules.names[food] for food in lacking)
        return f"{text}, and you still need {names} for a s'more."
    if state.empty_stick(state.turn) == NO_STICK:
        return f"{text} while your sticks are busy roasting."
    if sum(map(rules.is_mallow, state.cards.sorted_at(hand(state.turn)))) < rules.stick_capacity:
        return f"{text}, and you hold too few mallows to fill your empty stick."
    return f"{text} in place of ones that you can spare."


def _feed_stick(state: RoastState, stick: Stick) -> str:
    worth = counted(state.points_on(stick), "point")
    if all(state.obstacle(feed.index) for feed in state.moves.food_feeds):
        some = any(state.holds(state.to_act, food) for food in state.rules.foods)
        lack = "nothing else that they will take" if some else "no food to offer"
        return f"You have {lack}, and that stick is worth {worth}."
    return f"That stick is worth {worth}, and this way you keep your food for a s'more."


def _feed_food(state: RoastState, feed: RoastMove) -> str:
    food, copies = feed.cards[0], len(feed.cards)
    spare = state.cards.count(hand(state.to_act), food) - copies
    left = f", and you still hold {spare} more" if spare else ""
    meal = portion(state.rules.names[food], copies)
    return f"{meal[0].upper()}{meal[1:]} saves your mallows{left}."


def _wait(state: RoastState) -> str:
    if state.in_last_round:
        return "This is your last turn, and it ends here."
    gain = sum(_gain_by_waiting(state, stick) for stick in state.rules.sticks_of[state.turn])
    if gain:
        added = counted(gain, "point")
        return f"It keeps your hand as it is, while the fire adds {added} to your mallows."
    return "It keeps your hand as it is for your next turn."
