"""Which of Roast's rules forbids a move. The table here holds only what the mover can see."""

from collections import Counter

from fireside.core.log import hand
from fireside.core.narration import listed
from fireside.games.roast import specials
from fireside.games.roast.play import RoastTable
from fireside.games.roast.rules import FEED, NONE, ROAST, SMORE, STICK_LETTERS, USE, RoastMove

_OBSTACLES = {
    specials.ALREADY_GUARDED: "you are already guarded",
    specials.NOT_IN_DISCARDS: "there is no {food} in the discards",
    specials.NOT_A_RIVAL: "{special} works only on a rival",
    specials.RIVAL_GUARDED: "that player is guarded until their next turn",
    specials.EMPTY_HAND: "that player has no cards to take",
    specials.EMPTY_STICK: "that stick is empty",
    specials.JUST_PUT_ON: "{special} needs a stick that has had a turn on the fire",
    specials.TOO_COOL: "{special} needs a stick at level 2 or more",
    specials.OWN_STICK_NOT_READY: "the stick that you give must be at level 1 or more",
}


def why_not(table: RoastTable, move: RoastMove) -> str:
    rules = table.rules
    if (move.verb == FEED) != (table.bears > 0):
        return "the bears must be fed first" if table.bears else "no bears are waiting to be fed"
    if move.verb in (FEED, SMORE) and move.own != NONE:
        stick = table.stick(table.to_act, move.own)
        if table.loads[stick] == NONE:
            return f"your stick {STICK_LETTERS[move.own]} is empty"
        if table.levels[stick] < 1:
            return "those mallows need a turn on the fire first"
        lacking = _lacking(table, [rules.chocolate, rules.gram])
        needs = listed(f"one {rules.titles[food]}" for food in (rules.chocolate, rules.gram))
        return f"a s'more needs {needs}, and {lacking}"
    if move.verb == FEED:
        return _lacking(table, [move.food])
    if move.verb == USE:
        return _lacking(table, [move.special]) or _OBSTACLES[specials.obstacle(table, move)].format(
            special=rules.titles[move.special], food=rules.titles[move.food]
        )
    if move.verb == ROAST and table.empty_stick(table.turn) == NONE:
        return "you have no empty stick, and a loaded one takes no more"
    return _lacking(table, list(move.cards))


def _lacking(table: RoastTable, cards: list[int]) -> str:
    """What the mover's hand is short of, or nothing."""
    short = [
        f"only {held} {table.rules.titles[card]}" if held else f"no {table.rules.titles[card]}"
        for card, wanted in Counter(cards).items()
        if (held := table.cards.count(hand(table.to_act), card)) < wanted
    ]
    return f"you hold {listed(short)}" if short else ""
