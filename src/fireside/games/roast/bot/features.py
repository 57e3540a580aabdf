"""The input features of Roast's networks. They use only what the mover can see."""

from __future__ import annotations

from typing import Final, cast

from librt.vecs import vec
from mypy_extensions import i64
from typing_extensions import override

from fireside.core.play.places import DECK, DISCARDS, FACE_UP, NO_CARD, NOBODY, Card, Seat, hand
from fireside.core.play.state import State
from fireside.core.play.vectors import filled
from fireside.games.roast.bot.odds import cards_to_go, chance_of_ending
from fireside.games.roast.bot.seats import TableFeatures, standing
from fireside.games.roast.bot.threats import ThreatFeatures
from fireside.games.roast.components.campfire import Campfire
from fireside.games.roast.components.lists import CardLists
from fireside.games.roast.components.rules import RoastRules
from fireside.games.roast.play.moves import ROAST, SWAP, USE, RoastMove, RoastMoves
from fireside.games.roast.play.turn import RoastState
from fireside.hooks.network_strategy import NetworkStrategy
from fireside.hooks.strategy import WORST, Weights
from fireside.neural.features import Feature

# A card that is as common among the unseen ones as in the whole deck has this density.
USUAL_DENSITY: Final = 5.0


class RoastNetworkStrategy(NetworkStrategy):
    def __init__(self, rules: RoastRules, moves: RoastMoves, weights: Weights) -> None:
        super().__init__(weights)
        self.rules = rules
        self.moves = moves
        features = self.features
        self.players = features.numeric(8, 2)
        self.actions = features.numeric(5)
        self.is_feeding = features.categorical(2)
        # Each number of actions left, up to two, with each number of cards about to be drawn.
        self.step = features.categorical(12)
        # For an attack whose result is hidden: which card it is, and the points that it would cost
        # the rival.
        self.gamble = features.categorical(rules.kinds + 1)
        self.stake = features.numeric(20)
        self.held = vec[Feature]([features.numeric(5) for _ in rules.holdable])
        self.densities = vec[Feature]([features.numeric(12) for _ in rules.cards])
        copies = [float(each) for each in rules.copies]
        self._all_cards: i64 = int(sum(copies))
        self._one_copy = vec[float]([USUAL_DENSITY * sum(copies) / max(1.0, n) for n in copies])
        self.fixings = features.numeric(3)
        self.mallows = features.numeric(7)
        self.can_scrounge = features.categorical(4)
        self.seats = TableFeatures(features, rules)
        self.rounds_to_go = features.numeric(48)
        self.safe_cards = features.numeric(24)
        self.risk_now = features.numeric(20)
        self.risk_in_a_round = features.numeric(20)
        self.fires_needed = features.numeric(2)
        self.in_last_round = features.categorical(2)
        self.seats_after = features.numeric(7)
        # By the actions that are left: none, one, or more than one.
        self.threats = [ThreatFeatures(features, rules, moves) for _ in range(3)]
        # The copies of each card in the roast or swap that is being put together.
        self._chosen = filled(rules.kinds, 0)

    @override
    def weigh(self, state: State) -> None:
        camp, legal = cast(RoastState, state), self.legal(state)
        if camp.bears_waiting or legal.size == 1:
            self.rate_each(camp, legal)
            return
        may_roast = False
        for index in legal.to_vec():
            verb = self.moves.all[index].verb
            may_roast = may_roast or verb == ROAST
            if verb not in (ROAST, SWAP):
                self.rate(camp, index)
        if may_roast:
            self._grow(camp, self.rules.loads, self.moves.first_roast, True)
        self._grow(camp, self.moves.swaps, self.moves.first_swap, False)

    def _grow(self, camp: RoastState, lists: CardLists, first: i64, mallows_only: bool) -> None:
        """Roasts and swaps are many, so search greedily: add a card at a time to the best."""
        chosen, place = self._chosen, hand(camp.turn)
        held = camp.cards.kinds_at(place)
        for _ in range(lists.longest):
            best, best_rating = NO_CARD, WORST
            for card in held:
                spare = chosen[card] < camp.cards.count(place, card)
                if spare and not (mallows_only and self.rules.is_food(card)):
                    chosen[card] += 1
                    rating = self.rate(camp, first + lists.number_of(chosen))
                    chosen[card] -= 1
                    if rating > best_rating:
                        best, best_rating = card, rating
            if best == NO_CARD:
                break
            chosen[best] += 1
        for card in held:
            chosen[card] = 0

    @override
    def is_end_near(self, state: State) -> bool:
        return cast(RoastState, state).in_last_round

    @override
    def encode_move(self, state: State, move: i64) -> i64:
        before, features, made = cast(RoastState, state), self.features, self.moves.all[move]
        seat, camp = before.to_act, _after(before, made)
        to_draw: i64 = 0
        gamble: i64 = 0
        stake: i64 = 0
        if made.verb == SWAP:
            to_draw = len(made.cards)
        elif made.verb == USE:
            to_draw, victim = made.special.cards_drawn, made.target.seat
            # An attack is shown as if it worked, so the network must learn how often it does.
            if victim != NOBODY and made.special.reveals(before, made.target):
                gamble = made.cards[0] + 1
                stake = standing(before, victim) - standing(camp, victim)
        features.put(self.players, camp.players)
        actions = camp.actions_left * i64(seat == camp.turn)
        features.put(self.actions, actions)
        features.put(self.is_feeding, i64(seat != camp.turn))
        features.put(self.step, 4 * min(2, actions) + min(3, to_draw))
        features.put(self.gamble, gamble)
        features.put(self.stake, stake)
        self._encode_cards(camp, seat)
        self.threats[min(2, actions)].encode(camp, seat, to_draw)
        self._encode_fire(camp, seat, to_draw)
        return self.seats.encode(camp, seat)

    def _encode_cards(self, camp: Campfire, seat: Seat) -> None:
        features, rules, cards = self.features, self.rules, camp.cards
        place = hand(seat)
        # A position may leave cards out. They count as hidden, which keeps the densities usual.
        hidden = self._all_cards - cards.sizes[place] - cards.sizes[FACE_UP] - cards.sizes[DISCARDS]
        share = 1.0 / float(max(1, hidden))
        for card in rules.cards:
            if rules.is_holdable(card):
                features.put(self.held[card], cards.count(place, card))
            seen = cards.count(place, card) + cards.count(FACE_UP, card)
            unseen = float(rules.copies[card] - seen - cards.count(DISCARDS, card))
            features.put(self.densities[card], i64(unseen * share * self._one_copy[card] + 0.5))
        chocolate, gram = rules.chocolate_card, rules.gram_card
        foods = cards.count(place, chocolate) + cards.count(place, gram)
        features.put(self.fixings, camp.fixings(seat))
        features.put(self.mallows, cards.sizes[place] - foods)
        features.put(self.can_scrounge, 2 * _any(camp, chocolate) + _any(camp, gram))

    def _encode_fire(self, camp: Campfire, seat: Seat, to_draw: i64) -> None:
        features, drawn, a_round = self.features, float(to_draw), 4.0 * float(camp.players)
        safe = (camp.cards.sizes[DECK] - camp.fire_depth - to_draw) * i64(camp.fire_depth > 0)
        features.put(self.rounds_to_go, i64(4.0 * (cards_to_go(camp) - drawn) / a_round))
        features.put(self.safe_cards, safe)
        risk = 0.0 if camp.is_fire_out() else chance_of_ending(camp, drawn)
        features.put(self.risk_now, i64(40.0 * risk + 0.5))
        features.put(
            self.risk_in_a_round, i64(20.0 * chance_of_ending(camp, drawn + a_round) + 0.5)
        )
        features.put(self.fires_needed, self.rules.fires_to_end - camp.fires_drawn)
        features.put(self.in_last_round, i64(camp.in_last_round))
        after = camp.players - 1 - camp.place_in_round(seat)
        features.put(self.seats_after, after * i64(self.rules.finish_round))


def _any(camp: Campfire, card: Card) -> i64:
    return i64(camp.cards.count(DISCARDS, card) > 0)


def _after(camp: RoastState, move: RoastMove) -> RoastState:
    """The move's afterstate. If that ends the turn, the mover's sticks have risen."""
    after = camp.rehearsed(move)
    if after.actions_left == 0:
        after.toast()
    return after
