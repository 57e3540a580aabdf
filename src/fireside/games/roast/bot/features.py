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
from fireside.games.roast.bot.threats import ThreatFeatures
from fireside.games.roast.components.campfire import Campfire
from fireside.games.roast.components.lists import CardLists
from fireside.games.roast.components.rules import RoastRules
from fireside.games.roast.components.sticks import Stick
from fireside.games.roast.play.moves import ROAST, SWAP, USE, RoastMove, RoastMoves
from fireside.games.roast.play.turn import RoastState
from fireside.hooks.network_strategy import NetworkStrategy
from fireside.hooks.strategy import WORST, Weights
from fireside.neural.features import Feature, Features

# The rivals who are described, from the leader down.
RIVALS: Final = 3


class StickFeatures:
    def __init__(self, features: Features) -> None:
        self.features = features
        self.shape = features.categorical(4 * 6)
        self.level = features.numeric(5, -1)
        self.mallows = features.numeric(3)
        self.bonus = features.numeric(15)
        self.points = features.numeric(30)

    def encode(self, mallows: i64, level: i64, bonus: i64) -> None:
        features = self.features
        features.put(self.shape, 6 * mallows + level)
        features.put(self.level, level - i64(mallows == 0))
        features.put(self.mallows, mallows)
        features.put(self.bonus, bonus)
        features.put(self.points, mallows * level + bonus)


class SeatFeatures:
    """One seat's sticks, the riper first, and what else everyone can see of that seat."""

    def __init__(self, features: Features) -> None:
        self.features = features
        self.riper = StickFeatures(features)
        self.other = StickFeatures(features)
        self.hand_size = features.numeric(10)
        self.state = features.categorical(8)

    def encode(self, camp: Campfire, seat: Seat) -> None:
        one, other = camp.rules.sticks_of[seat][0], camp.rules.sticks_of[seat][1]
        if _ripeness(camp, other) > _ripeness(camp, one):
            one, other = other, one
        self.riper.encode(camp.mallows_on(one), camp.levels[one], camp.bonus_on(one))
        self.other.encode(camp.mallows_on(other), camp.levels[other], camp.bonus_on(other))
        self.features.put(self.hand_size, camp.cards.sizes[hand(seat)])
        state = 4 * i64(camp.has_had_last_turn(seat)) + 2 * i64(camp.is_guarded(seat))
        self.features.put(self.state, state + i64(camp.actions_lost(seat) > 0))


def _ripeness(camp: Campfire, stick: Stick) -> i64:
    return 4 * camp.levels[stick] + camp.mallows_on(stick)


class RivalFeatures:
    def __init__(self, features: Features) -> None:
        self.features = features
        self.seat = SeatFeatures(features)
        self.seats_on = features.categorical(4)
        self.lead = features.numeric(45, -45)
        self.lead_on_fire = features.numeric(45, -45)

    def encode(self, camp: Campfire, own: Seat, rival: Seat) -> None:
        self.seat.encode(camp, rival)
        self.features.put(self.seats_on, camp.seats_on(own, rival))
        self.features.put(self.lead, camp.points[own] - camp.points[rival])
        self.features.put(self.lead_on_fire, standing(camp, own) - standing(camp, rival))


def standing(camp: Campfire, seat: Seat) -> i64:
    """The seat's score, plus the points on its sticks."""
    points = camp.points[seat]
    for stick in camp.rules.sticks_of[seat]:
        points += camp.points_on(stick)
    return points


class RoastNetworkStrategy(NetworkStrategy):
    def __init__(self, rules: RoastRules, moves: RoastMoves, weights: Weights) -> None:
        super().__init__(weights)
        self.rules = rules
        self.moves = moves
        features = self.features
        self.players = features.numeric(4, 2)
        self.actions = features.numeric(5)
        self.is_feeding = features.categorical(2)
        self.to_draw = features.numeric(3)
        # For an attack whose result is hidden: which card it is, and the points that it would cost
        # the rival.
        self.gamble = features.categorical(rules.kinds + 1)
        self.stake = features.numeric(20)
        self.held = vec[Feature]([features.numeric(5) for _ in rules.holdable])
        self.unseen = vec[Feature]([features.numeric(12) for _ in rules.cards])
        self.fixings = features.numeric(3)
        self.mallows = features.numeric(7)
        self.can_scrounge = features.categorical(4)
        self.own = SeatFeatures(features)
        self.rivals = [RivalFeatures(features) for _ in range(RIVALS)]
        self.rounds_to_go = features.numeric(48)
        self.safe_cards = features.numeric(24)
        self.risk_now = features.numeric(20)
        self.risk_in_a_round = features.numeric(20)
        self.fires_needed = features.numeric(2)
        self.in_last_round = features.categorical(2)
        self.place_in_round = features.numeric(3)
        # By the actions that are left: none, one, or more than one.
        self.threats = [ThreatFeatures(features, rules, moves) for _ in range(3)]
        # The copies of each card in the roast or swap that is being put together.
        self._chosen = filled(rules.kinds, 0)

    @override
    def weigh(self, state: State) -> None:
        camp, legal = cast(RoastState, state), self.legal(state)
        if self.thorough or camp.bears_waiting or legal.size == 1:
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
    def is_ending(self, state: State) -> bool:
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
        features.put(self.to_draw, to_draw)
        features.put(self.gamble, gamble)
        features.put(self.stake, stake)
        self._encode_cards(camp, seat)
        self.own.encode(camp, seat)
        self.threats[min(2, actions)].encode(camp, seat)
        self._encode_fire(camp, seat, to_draw)
        return self._encode_rivals(camp, seat)

    def _encode_cards(self, camp: Campfire, seat: Seat) -> None:
        features, rules, cards = self.features, self.rules, camp.cards
        place = hand(seat)
        for card in rules.cards:
            if rules.is_holdable(card):
                features.put(self.held[card], cards.count(place, card))
            seen = cards.count(place, card) + cards.count(FACE_UP, card)
            features.put(self.unseen[card], rules.copies[card] - seen - cards.count(DISCARDS, card))
        chocolate, gram = rules.chocolate_card, rules.gram_card
        foods = cards.count(place, chocolate) + cards.count(place, gram)
        features.put(self.fixings, camp.fixings(seat))
        features.put(self.mallows, cards.sizes[place] - foods)
        features.put(self.can_scrounge, 2 * _any(camp, chocolate) + _any(camp, gram))

    def _encode_rivals(self, camp: Campfire, seat: Seat) -> i64:
        """Returns the seat's lead, counting the points on sticks at half their value."""
        told: i64 = 1 << seat
        best: i64 = 0
        for place in range(min(RIVALS, camp.players - 1)):
            leader, rival = NOBODY, camp.next_seat(seat)
            while rival != seat:
                untold = told >> rival & 1 == 0
                if untold and (leader == NOBODY or standing(camp, rival) > standing(camp, leader)):
                    leader = rival
                rival = camp.next_seat(rival)
            told |= 1 << leader
            self.rivals[place].encode(camp, seat, leader)
            best = max(best, camp.points[leader] + standing(camp, leader))
        return (camp.points[seat] + standing(camp, seat) - best) // 2

    def _encode_fire(self, camp: Campfire, seat: Seat, to_draw: i64) -> None:
        features, drawn, a_round = self.features, float(to_draw), 4.0 * float(camp.players)
        safe = (camp.cards.sizes[DECK] - camp.fire_depth - to_draw) * i64(camp.fire_depth > 0)
        features.put(self.rounds_to_go, i64(4.0 * (cards_to_go(camp) - drawn) / a_round))
        features.put(self.safe_cards, safe)
        features.put(self.risk_now, i64(40.0 * chance_of_ending(camp, drawn) + 0.5))
        features.put(
            self.risk_in_a_round, i64(20.0 * chance_of_ending(camp, drawn + a_round) + 0.5)
        )
        features.put(self.fires_needed, self.rules.fires_to_end - camp.fires_drawn)
        features.put(self.in_last_round, i64(camp.in_last_round))
        features.put(self.place_in_round, camp.place_in_round(seat) * i64(self.rules.finish_round))


def _any(camp: Campfire, card: Card) -> i64:
    return i64(camp.cards.count(DISCARDS, card) > 0)


def _after(camp: RoastState, move: RoastMove) -> RoastState:
    """The move's afterstate. If that ends the turn, the mover's sticks have risen."""
    after = camp.rehearsed(move)
    if after.actions_left == 0:
        after.toast()
    return after
