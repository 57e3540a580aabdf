"""Why a move in Roast is a good one: facts that the seat to act can check on the table."""

from fireside.core.log import hand
from fireside.core.narration import counted, listed
from fireside.games.roast.odds import chance_of_ending
from fireside.games.roast.play import RoastTable
from fireside.games.roast.rules import FEED, NONE, ROAST, SMORE, SWAP, USE, RoastMove

# Cards drawn in a typical turn, for telling when the end may be near.
TURN_DRAWS = 4.0


def reason(table: RoastTable, move: RoastMove) -> str:
    if move.verb == SMORE:
        return _smore(table, table.stick(table.turn, move.own))
    if move.verb == ROAST:
        return _roast(table, len(move.cards))
    if move.verb == SWAP:
        return _swap(table, len(move.cards))
    if move.verb == USE:
        return " ".join(_use(table, move))
    return _feed(table, move) if move.verb == FEED else _wait(table)


def _points(table: RoastTable, stick: int) -> int:
    return table.mallows(stick) * table.levels[stick]


def _own_sticks(table: RoastTable) -> list[int]:
    """The mover's loaded sticks."""
    sticks = range(table.stick(table.to_act, 0), table.stick(table.to_act + 1, 0))
    return [stick for stick in sticks if table.mallows(stick)]


def _lacking(table: RoastTable) -> list[int]:
    foods = (table.rules.chocolate, table.rules.gram)
    return [food for food in foods if not table.cards.count(hand(table.to_act), food)]


def _smore(table: RoastTable, stick: int) -> str:
    rules, text = table.rules, f"It scores {_points(table, stick)} now"
    if table.levels[stick] == rules.burn_level:
        return f"{text}, and the stick would burn at the end of this turn."
    if chance_of_ending(table, TURN_DRAWS * float(table.players)) >= 0.1:
        return f"{text}, and the fire could go out before your next turn."
    text += f". Another level adds only {table.mallows(stick)}"
    for card, effects in enumerate(rules.effects):
        burns = effects.heat and table.levels[stick] + 1 + effects.heat > rules.burn_level
        if burns and rules.copies[card] and not table.guarded(table.turn):
            return f"{text}, and then a rival's {rules.titles[card]} could burn it all."
    return f"{text}, and this frees the stick."


def _roast(table: RoastTable, mallows: int) -> str:
    full = ", and one s'more scores them all" if mallows > 1 else ""
    return f"An empty stick earns nothing. This one will gain {mallows} a turn{full}."


def _swap(table: RoastTable, cards: int) -> str:
    rules, text = table.rules, f"It draws {counted(cards, 'fresh card')}"
    lacking = _lacking(table)
    if lacking and _own_sticks(table):
        names = listed(rules.titles[food] for food in lacking)
        return f"{text}, and you still need {names} for a s'more."
    held = table.cards.sorted_at(hand(table.turn))
    mallows = sum(rules.mallow_rank[card] != NONE for card in held)
    if table.empty_stick(table.turn) == NONE:
        return f"{text} while your sticks are busy roasting."
    if mallows < rules.stick_capacity:
        return f"{text}, and you hold too few mallows to fill your empty stick."
    return f"{text} in place of ones that you can spare."


def _use(table: RoastTable, move: RoastMove) -> list[str]:
    rules, effects = table.rules, table.rules.effects[move.special]
    sentences = []
    if effects.steal:
        sentences.append("It takes from a rival's hand and adds to yours.")
    if effects.targets_stick:
        sentences.append(_meddle(table, move))
    if effects.scrounge:
        need = "that you lack for a s'more" if move.food in _lacking(table) else "to spare"
        sentences.append(f"It gets you a {rules.titles[move.food]} {need}.")
    if effects.actions:
        left = table.actions_left - 1 + effects.actions
        sentences.append(f"It leaves you {counted(left, 'action')} this turn.")
    if effects.guard:
        at_stake = sum(_points(table, stick) for stick in _own_sticks(table))
        stake = f", with {counted(at_stake, 'point')} on the fire" if at_stake else ""
        sentences.append(f"It keeps rivals and bears away until your next turn{stake}.")
    return sentences


def _meddle(table: RoastTable, move: RoastMove) -> str:
    effects, stick = table.rules.effects[move.special], table.stick(move.seat, move.stick)
    whose = "your stick" if move.seat == table.turn else "a rival's stick"
    mallows, level, before = table.mallows(stick), table.levels[stick], _points(table, stick)
    level = max(min(1, level), level + effects.heat - effects.cool)
    if level > table.rules.burn_level:
        return f"It burns {whose}, which is worth {counted(before, 'point')}."
    left = max(0, mallows - effects.knock)
    if effects.trade and left:
        given = _points(table, table.stick(table.turn, move.own))
        return f"You give a stick worth {given} for one worth {left * level}."
    if effects.knock:
        return f"It leaves {whose} with {counted(left, 'mallow')} instead of {mallows}."
    saved = effects.cool and move.seat == table.turn
    why = ", and further from burning" if saved else ""
    return f"It takes {whose} from {counted(before, 'point')} to {left * level}{why}."


def _feed(table: RoastTable, move: RoastMove) -> str:
    rules = table.rules
    if move.food == NONE:
        worth = counted(_points(table, table.stick(table.to_act, move.own)), "point")
        foods = (rules.chocolate, rules.gram)
        if len(_lacking(table)) == len(foods):
            return f"You have no food to offer, and that stick is worth {worth}."
        return f"That stick is worth {worth}, and this way you keep your food for a s'more."
    spare = table.cards.count(hand(table.to_act), move.food) - 1
    left = f", and you still hold {spare} more" if spare else ""
    return f"One {rules.titles[move.food]} saves your mallows{left}."


def _wait(table: RoastTable) -> str:
    rising = [s for s in _own_sticks(table) if table.levels[s] < table.rules.burn_level]
    if rising:
        gain = counted(sum(map(table.mallows, rising)), "point")
        return f"It keeps your hand as it is, while the fire adds {gain} to your mallows."
    return "It keeps your hand as it is for your next turn."
