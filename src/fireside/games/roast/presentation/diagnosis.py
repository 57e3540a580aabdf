"""What can be wrong with a Roast deck, so that the workshop's test can name the cause."""

from collections import Counter

from fireside.core.game import Game
from fireside.core.presentation.narration import listed

# A card that draws this many in one turn, by being played more than once, is feeding itself.
LOOP_DRAWS = 20
# The effects that can bring a hand above its usual size.
_FETCHING = ("draw", "steal", "scrounge")


def why_no_score(game: Game) -> str | None:
    """Why nobody could score with this deck however they played, if that is so."""
    cards = game.observe(None).legend()["cards"]
    dealt = [card for card in cards.values() if card["copies"]]
    lacking = [cards[food]["name"] for food in ("chocolate", "gram") if not cards[food]["copies"]]
    if not any(card["kind"] in ("mallow", "special") for card in dealt):
        lacking.append(cards["mallow"]["name"])
    if lacking:
        return f"The deck has no {listed(lacking, 'or')}, so nobody can make a s’more."
    can_fetch = any(effect in _FETCHING for card in dealt for effect in card["effects"])
    if game.rules["hand_size"] == 1 and not can_fetch:
        return "A hand of one card cannot hold both foods, so nobody can make a s’more."
    return None


def looping(game: Game) -> set[str]:
    """The cards that have been played again and again in some turn, to draw a heap of others."""
    draws = _amounts(game, "draw")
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
    bonuses = _amounts(game, "bonus")
    points = {card: [0] * game.players for card in bonuses}
    for event in game.events() if bonuses else ():
        if event.kind == "smore" and event.seat is not None:
            for card, bonus in bonuses.items():
                points[card][event.seat] += bonus * event.cards.count(card)
    return points


def _amounts(game: Game, effect: str) -> dict[str, int]:
    cards = game.rules["cards"]
    return {
        key: card["effects"][effect] for key, card in cards.items() if effect in card["effects"]
    }
