"""What the lab measures in Roast."""

from collections import Counter
from collections.abc import Sequence

from fireside.core.box import Json
from fireside.core.game import Game
from fireside.core.presentation.events import Event
from fireside.games.roast.components.sticks import smore_points
from fireside.games.roast.effects.block import BLOCKED
from fireside.games.roast.effects.special import Special
from fireside.hooks.measures import Measure, Sheet, Topic, win_shares

PLAIN = "mallow"

_SMORES = Topic(
    "S’mores, burns and bears",
    [
        Measure("smore_size", "Mallows in a s’more", unit="mallows"),
        Measure("smore_level", "Level of a s’more", unit="level"),
        Measure("smores", "S’mores a game"),
        Measure("burns", "Burnt sticks a game"),
        Measure("burnt_share", "Sticks that end up burnt", share=True, steady=True),
        Measure("bears", "Bears drawn a game"),
        Measure("bear_food", "Food lost to bears a game"),
        Measure("bear_sticks", "Sticks lost to bears a game"),
        Measure("bear_points", "Points on those sticks a game"),
    ],
)
_COUNTED = {
    "smores": "smore",
    "burns": "burn",
    "bears": "bears",
    "bear_food": "feed",
    "bear_sticks": "feed_stick",
}


def topics(game: Game) -> list[Topic]:
    measures = []
    for card, name in specials(game).items():
        measures += [
            Measure(f"special.{card}.uses", name, "Uses a game"),
            Measure(f"special.{card}.games_used", name, "Games used in", share=True, in_csv=False),
            Measure(
                f"special.{card}.win_rate_if_used",
                name,
                "Wins if used",
                share=True,
                contrasted=True,
            ),
            Measure(
                f"special.{card}.win_rate_if_not", name, "Wins if not", share=True, contrasted=True
            ),
        ]
    note = (
        "A defence is used when it blocks, and a bonus when it is scored. "
        "A special’s win rates are a correlation, not a cause: they split the players by whether "
        "they used it at all, and a card may be used mostly by those already ahead, or behind."
    )
    if not measures:
        return [_SMORES]
    return [_SMORES, Topic("Special mallows (correlation)", measures, note)]


def count(game: Game, events: list[Event], sheet: Sheet) -> None:
    kinds = Counter(event.kind for event in events)
    for key, kind in _COUNTED.items():
        sheet.add(key, kinds[kind])
    sheet.add("burnt_share", kinds["burn"], kinds["roast"])
    smores = [event.details for event in events if event.kind == "smore"]
    sheet.add_each("smore_size", [smore["mallows"] for smore in smores])
    sheet.add_each("smore_level", [smore["level"] for smore in smores])
    eaten = [event for event in events if event.kind == "feed_stick"]
    bonus = {key: Special(card["effects"]).bonus for key, card in game.rules["cards"].items()}
    sheet.add(
        "bear_points",
        sum(
            smore_points(len(e.cards), e.details["level"], sum(bonus[card] for card in e.cards))
            for e in eaten
        ),
    )

    uses = Counter(use for event in events for use in _uses(event, bonus))
    shares, whole = win_shares(game)
    for card in specials(game):
        times = sum(uses[card, seat] for seat in range(game.players))
        sheet.add(f"special.{card}.uses", times)
        sheet.add(f"special.{card}.games_used", int(times > 0))
        for seat, share in enumerate(shares):
            which = "used" if uses[card, seat] else "not"
            sheet.add(f"special.{card}.win_rate_if_{which}", share, whole)


def _uses(event: Event, bonus: dict[str | None, int]) -> list[tuple[str | None, int | None]]:
    """The specials that did their work in an event, each with its player."""
    if event.kind == "smore":
        return [(card, event.seat) for card in event.cards if bonus[card]]
    if event.kind == BLOCKED.name:
        return [(event.cards[0], event.details["victim"])]
    return [(event.cards[0], event.seat)] if event.kind == "use" else []


def specials(game: Game) -> dict[str, str]:
    """The names of the special mallows that are in the deck."""
    cards = game.observe(None).legend()["cards"]
    return {key: card["name"] for key, card in cards.items() if card["effects"] and card["copies"]}


def holding(game: Game, cards: Sequence[str]) -> list[Json]:
    """Each card in place of a plain mallow, or of a special in a hand that has none."""
    position = game.position()
    hands, seat = position["hands"], game.turn
    mallows = [card for card in (PLAIN, *specials(game)) if card in hands[seat]]
    # While bears wait to be fed, taking away a mallow could change the legal feeds.
    if not mallows or position["pending"]["bears"]:
        return []
    rest = list(hands[seat])
    rest.remove(mallows[0])
    return [
        position | {"hands": [*hands[:seat], [*rest, card], *hands[seat + 1 :]]} for card in cards
    ]
