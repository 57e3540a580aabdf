"""What can be wrong with a Roast deck, so that the workshop's test can name the cause."""

from collections import Counter

from fireside.core.game import Game
from fireside.core.i18n import listed, tr
from fireside.games.roast.effects.special import Special

# A card that is played repeatedly in one turn, and draws this many in all, counts as a loop.
LOOP_DRAWS = 20


def why_no_score(game: Game) -> str | None:
    """Why nobody could score with this deck however they played, if that is so."""
    cards = game.observe(None).legend()["cards"]
    dealt = [card for card in cards.values() if card["copies"]]
    lacking = [cards[food]["name"] for food in ("chocolate", "gram") if not cards[food]["copies"]]
    if not any(card["kind"] in ("mallow", "special") for card in dealt):
        lacking.append(cards["mallow"]["name"])
    if lacking:
        names = listed(lacking, "or")
        # Translators: {cards} is one card's name or more: "Chocolate or Gram".
        return tr("The deck has no {cards}, so nobody can make a s’more.", cards=names)
    can_fetch = any(Special(card["effects"]).adds_to_hand for card in dealt)
    if game.rules["hand_size"] == 1 and not can_fetch:
        return tr("A hand of one card cannot hold both foods, so nobody can make a s’more.")
    return None


def looping(game: Game) -> set[str]:
    """The cards that have been played again and again in some turn, to draw a heap of others."""
    draws = {key: each.cards_drawn for key, each in _specials(game).items() if each.cards_drawn}
    turn, plays = 0, Counter[tuple[str, int]]()
    for event in game.events() if draws else ():
        turn += event.kind == "turn"
        if event.kind == "use" and event.cards[0] in draws:
            plays[str(event.cards[0]), turn] += 1
    return {
        card
        for (card, _), times in plays.items()
        if times > 1 and times * draws[card] >= LOOP_DRAWS
    }


def bonus_points(game: Game) -> dict[str, list[int]]:
    """For each card with a bonus, the points that it has added to each seat's score."""
    bonuses = {key: each.bonus for key, each in _specials(game).items() if each.bonus}
    points = {card: [0] * game.players for card in bonuses}
    for event in game.events() if bonuses else ():
        if event.kind == "smore" and event.seat is not None:
            for card, bonus in bonuses.items():
                points[card][event.seat] += bonus * event.cards.count(card)
    return points


def _specials(game: Game) -> dict[str, Special]:
    return {key: Special(card["effects"]) for key, card in game.rules["cards"].items()}
