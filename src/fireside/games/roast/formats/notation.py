"""Reading Roast's moves as people type them."""

import re

from fireside.core.errors import IllegalMove, MalformedMove, did_you_mean, quoted
from fireside.core.i18n import listed, tr, trn
from fireside.core.play.places import NOBODY, Card
from fireside.games.roast.components.rules import RoastRules
from fireside.games.roast.components.sticks import LETTERS
from fireside.games.roast.play.moves import RoastMove, RoastMoves

_VERBS = ("roast", "smore", "swap", "use", "feed", "end")


def parse_move(rules: RoastRules, moves: RoastMoves, words: list[str]) -> RoastMove:
    verb, *rest = words or [""]
    verb = re.sub("['’]", "", verb)
    if verb not in _VERBS:
        hint = did_you_mean(verb, _VERBS) or f": a move starts with {', '.join(_VERBS)}"
        raise MalformedMove(f"{quoted(verb)} is not a move{hint}")
    rest = _with_keys(rules, rest)
    if verb in ("roast", "swap"):
        rest = _listed_cards(rules, verb, rest)
    elif verb == "use" and rest:
        return _use(rules, moves, _card(rules, rest[0]), rest[1:])
    move = moves.by_text.get(" ".join([verb, *rest]))
    if move is not None:
        return move
    sticks = LETTERS[: rules.sticks_each]
    if verb == "feed" and len(rest) == 1 and rest[0] in rules.keys:
        meals = [
            f"{'a' if len(meal) == 1 else len(meal)} {rules.keys[meal[0]]}" for meal in rules.meals
        ]
        raise IllegalMove(f"the bears take only {listed([*meals, 'a whole stick'], 'or')}")
    forms = {
        "smore": [f"smore {letter}" for letter in sticks],
        "feed": [feed.text for feed in moves.feeds],
        "use": ["use and a special mallow's name"],
        "end": ["end"],
    }
    raise MalformedMove(f"write {listed(forms[verb], 'or')}")


def _with_keys(rules: RoastRules, words: list[str]) -> list[str]:
    """The words, with a renamed card's name replaced by its key. A key always means itself."""
    keys = {
        tuple(name.lower().replace(",", " ").split()): key
        for key, name in zip(rules.keys, rules.names, strict=True)
    } | {(key,): key for key in rules.keys}
    longest = max(map(len, keys))
    result, start = [], 0
    while start < len(words):
        size = next((n for n in range(longest, 1, -1) if tuple(words[start:][:n]) in keys), 1)
        result.append(keys.get(tuple(words[start:][:size]), words[start]))
        start += size
    return result


def _card(rules: RoastRules, word: str) -> Card:
    if word not in rules.card_called:
        raise MalformedMove(f"there is no card {quoted(word)}{did_you_mean(word, rules.keys)}")
    card = rules.card_called[word]
    if not rules.is_holdable(card):
        raise IllegalMove(f"{rules.names[card]} is an event, and is never held in a hand")
    return card


def _listed_cards(rules: RoastRules, verb: str, words: list[str]) -> list[str]:
    if not words:
        raise MalformedMove(f"name the cards, as in: {verb} mallow mallow")
    cards = sorted(_card(rules, word) for word in words)
    if verb == "swap" and len(cards) > rules.swap_limit:
        raise IllegalMove(
            trn(
                "you can swap {count} card at most",
                "you can swap {count} cards at most",
                rules.swap_limit,
            )
        )
    if verb == "roast" and not all(map(rules.is_mallow, cards)):
        raise IllegalMove(tr("only mallows go on a stick"))
    if verb == "roast" and len(cards) > rules.stick_capacity:
        raise IllegalMove(
            trn(
                "a stick holds {count} mallow at most",
                "a stick holds {count} mallows at most",
                rules.stick_capacity,
            )
        )
    return [rules.keys[card] for card in cards]


def _use(rules: RoastRules, moves: RoastMoves, card: Card, target: list[str]) -> RoastMove:
    uses = moves.uses[card]
    if not uses:
        why = "works without being used" if rules.effects[card] else "has no effect to use"
        raise IllegalMove(f"{rules.names[card]} {why}")
    for move in uses:
        if "".join(move.text.split()[2:]) == "".join(target):
            return move
    seats = f", with a seat from 0 to {rules.players - 1}" if uses[0].target.seat != NOBODY else ""
    raise MalformedMove(f"write it like this{seats}: {uses[-1]}")
