"""What a network is told of Roast: only what the seat that moves can see."""

from __future__ import annotations

from typing import Final, cast

from librt.vecs import vec
from mypy_extensions import i64
from typing_extensions import override

from fireside.core.play.places import DECK, DISCARDS, FACE_UP, NO_CARD, NOBODY, Card, Seat, hand
from fireside.core.play.state import State
from fireside.core.play.vectors import filled
from fireside.games.roast.bot.odds import cards_to_go, chance_of_ending
from fireside.games.roast.bot.threats import ThreatFacts
from fireside.games.roast.components.campfire import Campfire
from fireside.games.roast.components.lists import CardLists
from fireside.games.roast.components.rules import RoastRules
from fireside.games.roast.components.sticks import Stick
from fireside.games.roast.play.moves import FEED_STICK, ROAST, SWAP, USE, RoastMove, RoastMoves
from fireside.games.roast.play.turn import RoastState
from fireside.hooks.intuition import Facts, Intuition, Scale
from fireside.hooks.strategy import WORST, Weights

# The rivals who are described, from the leader down.
RIVALS: Final = 3


class StickFacts:
    def __init__(self, facts: Facts) -> None:
        self.facts = facts
        self.shape = facts.choice(4 * 6)
        self.level = facts.amount(5, -1)
        self.mallows = facts.amount(3)
        self.bonus = facts.amount(15)
        self.points = facts.amount(30)

    def tell(self, mallows: i64, level: i64, bonus: i64) -> None:
        facts = self.facts
        facts.tell(self.shape, 6 * mallows + level)
        facts.tell(self.level, level - i64(mallows == 0))
        facts.tell(self.mallows, mallows)
        facts.tell(self.bonus, bonus)
        facts.tell(self.points, mallows * level + bonus)


class SeatFacts:
    """What lies open in front of one seat."""

    def __init__(self, facts: Facts) -> None:
        self.facts = facts
        self.riper = StickFacts(facts)
        self.other = StickFacts(facts)
        self.hand_size = facts.amount(10)
        self.state = facts.choice(8)

    def tell(self, camp: Campfire, seat: Seat) -> None:
        one, other = camp.rules.sticks_of[seat][0], camp.rules.sticks_of[seat][1]
        if _ripeness(camp, other) > _ripeness(camp, one):
            one, other = other, one
        self.riper.tell(camp.mallows_on(one), camp.levels[one], camp.bonus_on(one))
        self.other.tell(camp.mallows_on(other), camp.levels[other], camp.bonus_on(other))
        self.facts.tell(self.hand_size, camp.cards.sizes[hand(seat)])
        state = 4 * i64(camp.has_had_last_turn(seat)) + 2 * i64(camp.is_guarded(seat))
        self.facts.tell(self.state, state + i64(camp.actions_lost(seat) > 0))


def _ripeness(camp: Campfire, stick: Stick) -> i64:
    return 4 * camp.levels[stick] + camp.mallows_on(stick)


class RivalFacts:
    def __init__(self, facts: Facts) -> None:
        self.facts = facts
        self.seat = SeatFacts(facts)
        self.seats_on = facts.choice(4)
        self.lead = facts.amount(45, -45)
        self.lead_on_fire = facts.amount(45, -45)

    def tell(self, camp: Campfire, own: Seat, rival: Seat) -> None:
        self.seat.tell(camp, rival)
        self.facts.tell(self.seats_on, camp.seats_on(own, rival))
        self.facts.tell(self.lead, camp.points[own] - camp.points[rival])
        self.facts.tell(self.lead_on_fire, standing(camp, own) - standing(camp, rival))


def standing(camp: Campfire, seat: Seat) -> i64:
    points = camp.points[seat]
    for stick in camp.rules.sticks_of[seat]:
        points += camp.points_on(stick)
    return points


class RoastIntuition(Intuition):
    def __init__(self, rules: RoastRules, moves: RoastMoves, weights: Weights) -> None:
        super().__init__(weights)
        self.rules = rules
        self.moves = moves
        facts = self.facts
        self.players = facts.amount(4, 2)
        self.actions = facts.amount(5)
        self.is_feeding = facts.choice(2)
        self.to_draw = facts.amount(3)
        self.gamble = facts.choice(rules.kinds + 1)
        self.stake = facts.amount(20)
        self.held = vec[Scale]([facts.amount(5) for _ in rules.holdable])
        self.unseen = vec[Scale]([facts.amount(12) for _ in rules.cards])
        self.fixings = facts.amount(3)
        self.mallows = facts.amount(7)
        self.can_scrounge = facts.choice(4)
        self.own = SeatFacts(facts)
        self.rivals = [RivalFacts(facts) for _ in range(RIVALS)]
        self.rounds_to_go = facts.amount(48)
        self.safe_cards = facts.amount(24)
        self.risk_now = facts.amount(20)
        self.risk_in_a_round = facts.amount(20)
        self.fires_needed = facts.amount(2)
        self.in_last_round = facts.choice(2)
        self.place_in_round = facts.amount(3)
        # By the actions that are left: none, one, or more than one.
        self.threats = [ThreatFacts(facts, rules) for _ in range(3)]
        # By card.
        self._draws = rules.amounts("draw")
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
        """Roasts and swaps are many, so try only the best of each length with one card more."""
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
    def describe(self, state: State, move: i64) -> i64:
        before, facts, made = cast(RoastState, state), self.facts, self.moves.all[move]
        seat, camp = before.to_act, _after(before, made)
        to_draw: i64 = 0
        gamble: i64 = 0
        stake: i64 = 0
        if made.verb == SWAP:
            to_draw = len(made.cards)
        elif made.verb == USE:
            to_draw, victim = self._draws[made.cards[0]], made.target.seat
            # An attack is shown as if it worked, so the network must learn how often it does.
            if victim != NOBODY and made.special.reveals(before, made.target):
                gamble = made.cards[0] + 1
                stake = standing(before, victim) - standing(camp, victim)
        facts.tell(self.players, camp.players)
        actions = camp.actions_left * i64(seat == camp.turn)
        facts.tell(self.actions, actions)
        facts.tell(self.is_feeding, i64(seat != camp.turn))
        facts.tell(self.to_draw, to_draw)
        facts.tell(self.gamble, gamble)
        facts.tell(self.stake, stake)
        self._tell_cards(camp, seat)
        self.own.tell(camp, seat)
        self.threats[min(2, actions)].tell(camp, seat)
        self._tell_fire(camp, seat, to_draw)
        return self._tell_rivals(camp, seat)

    def _tell_cards(self, camp: Campfire, seat: Seat) -> None:
        facts, rules, cards = self.facts, self.rules, camp.cards
        place = hand(seat)
        for card in rules.cards:
            if rules.is_holdable(card):
                facts.tell(self.held[card], cards.count(place, card))
            seen = cards.count(place, card) + cards.count(FACE_UP, card)
            facts.tell(self.unseen[card], rules.copies[card] - seen - cards.count(DISCARDS, card))
        chocolate, gram = rules.chocolate_card, rules.gram_card
        foods = cards.count(place, chocolate) + cards.count(place, gram)
        facts.tell(self.fixings, camp.fixings(seat))
        facts.tell(self.mallows, cards.sizes[place] - foods)
        facts.tell(self.can_scrounge, 2 * _any(camp, chocolate) + _any(camp, gram))

    def _tell_rivals(self, camp: Campfire, seat: Seat) -> i64:
        """Returns the seat's lead, with what is on the fire at half its worth."""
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
            self.rivals[place].tell(camp, seat, leader)
            best = max(best, camp.points[leader] + standing(camp, leader))
        return (camp.points[seat] + standing(camp, seat) - best) // 2

    def _tell_fire(self, camp: Campfire, seat: Seat, to_draw: i64) -> None:
        facts, drawn, a_round = self.facts, float(to_draw), 4.0 * float(camp.players)
        safe = (camp.cards.sizes[DECK] - camp.fire_depth - to_draw) * i64(camp.fire_depth > 0)
        facts.tell(self.rounds_to_go, i64(4.0 * (cards_to_go(camp) - drawn) / a_round))
        facts.tell(self.safe_cards, safe)
        facts.tell(self.risk_now, i64(40.0 * chance_of_ending(camp, drawn) + 0.5))
        facts.tell(self.risk_in_a_round, i64(20.0 * chance_of_ending(camp, drawn + a_round) + 0.5))
        facts.tell(self.fires_needed, self.rules.fires_to_end - camp.fires_drawn)
        facts.tell(self.in_last_round, i64(camp.in_last_round))
        facts.tell(self.place_in_round, camp.place_in_round(seat) * i64(self.rules.finish_round))


def _any(camp: Campfire, card: Card) -> i64:
    return i64(camp.cards.count(DISCARDS, card) > 0)


def _after(camp: RoastState, move: RoastMove) -> RoastState:
    if not camp.bears_waiting:
        after = camp.rehearsed(move)
    else:
        after = camp.copy()
        for card in move.cards:
            after.show(card, hand(camp.to_act), DISCARDS)
        if move.verb == FEED_STICK:
            after.clear(camp.rules.stick(camp.to_act, move.target.own))
    if after.actions_left == 0:
        after.toast()
    return after
