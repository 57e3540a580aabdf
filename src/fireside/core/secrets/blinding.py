"""Copying a state so that it holds nothing that one seat cannot know."""

from mypy_extensions import i64

from fireside.core.chance import Chance
from fireside.core.play.cards import Cards
from fireside.core.play.log import MOVE, Log, card_of, is_hidden, kind_of, target_of
from fireside.core.play.places import DECK, SHARED_PLACES, Seat, hand, is_kept
from fireside.core.play.rules import Rules
from fireside.core.play.state import State


def blind(rules: Rules, state: State, log: Log, seat: Seat) -> State:
    """A copy in which the cards that `seat` cannot see are sorted, and then dealt back out.

    Every place keeps its size, but its hidden cards are now placeholders. Any two true states
    that look alike to the seat give the same copy.
    """
    twin = state.copy()
    twin.chance = Chance(0, 0, 0, 0)
    twin.sort_secrets()
    cards = twin.cards
    for rival in rules.seats:
        if rival != seat:
            cards.gather(hand(rival))
    _gather_unseen_kept(cards, log, seat, state.ending is not None)
    # Cards that no hand can hold sort last, so they stay in the deck.
    placeholders = cards.sorted_at(DECK)
    dealt: i64 = 0
    for place in rules.places[SHARED_PLACES:]:
        while cards.sizes[place] < state.cards.sizes[place]:
            cards.move(placeholders[dealt], DECK, place)
            dealt += 1
    cards.deck = placeholders[dealt:]
    return twin


def _gather_unseen_kept(cards: Cards, log: Log, seat: Seat, over: bool) -> None:
    """Cards are kept in sight of all, but a game set up from a position may start with some."""
    for entry in log.entries:
        if kind_of(entry) == MOVE:
            break
        if is_hidden(entry, seat, over) and is_kept(target_of(entry)):
            cards.move(card_of(entry), target_of(entry), DECK)
