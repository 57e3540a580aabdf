"""How soon Roast's fire may go out. Events are never held, so all of this is public."""

from mypy_extensions import i64

from fireside.core.play.places import DECK, DISCARDS, Seat
from fireside.games.roast.components.campfire import Campfire


def chance_of_last_turn(camp: Campfire, seat: Seat, round_draws: float) -> float:
    """Roughly, the chance that a seat begins no further turn."""
    if not camp.rules.finish_round:
        return chance_of_ending(camp, round_draws)
    return 1.0 if camp.has_had_last_turn(seat) else 0.0


def turns_to_go(camp: Campfire, seat: Seat, round_draws: float) -> float:
    """Roughly, how many more turns a seat will begin."""
    rounds = cards_to_go(camp) / round_draws
    if not camp.rules.finish_round:
        return rounds
    now = camp.place_in_round(camp.turn)
    this_round = 1.0 if camp.place_in_round(seat) > now else 0.0
    if camp.is_fire_out():
        return this_round if camp.in_last_round else this_round + 1.0
    return this_round + 1.0 + max(0.0, rounds + float(now + 1) / float(camp.players) - 0.5)


def chance_of_ending(camp: Campfire, draws: float) -> float:
    """Roughly, the chance that the fire goes out within so many cards from the deck."""
    rules, size = camp.rules, float(camp.cards.sizes[DECK])
    fires, needed = camp.cards.count(DECK, rules.fire_card), rules.fires_to_end - camp.fires_drawn
    depth = min(size, float(camp.fire_depth)) if camp.fire_depth else size
    draws -= size - depth
    if needed > fires:
        # The rest must come from the next deck.
        draws, needed = draws - depth, needed - fires
        fires += camp.cards.count(DISCARDS, rules.fire_card)
        depth = size + float(camp.cards.sizes[DISCARDS])
    if draws <= 0.0 or needed > fires:
        return 0.0
    return 1.0 if draws >= depth else _at_least(needed, fires, draws / depth)


def _at_least(needed: i64, tries: i64, each: float) -> float:
    """The binomial chance of `needed` or more successes in `tries`."""
    term = 1.0
    for _ in range(tries):
        term *= 1.0 - each
    fewer = term if needed > 0 else 0.0
    for hits in range(1, needed):
        term *= float(tries - hits + 1) / float(hits) * each / (1.0 - each)
        fewer += term
    return 1.0 - fewer


def cards_to_go(camp: Campfire) -> float:
    """Roughly, how many more cards will be drawn."""
    rules, size = camp.rules, float(camp.cards.sizes[DECK])
    fires, needed = camp.cards.count(DECK, rules.fire_card), rules.fires_to_end - camp.fires_drawn
    if needed <= 0:
        return 0.0
    if needed <= fires:
        depth = min(size, float(camp.fire_depth)) if camp.fire_depth else size
        return size - depth + depth * float(needed) / float(fires + 1)
    in_play = fires + camp.cards.count(DISCARDS, rules.fire_card)
    next_deck = size + float(camp.cards.sizes[DISCARDS])
    return size + next_deck * float(needed - fires) / float(in_play + 1)
