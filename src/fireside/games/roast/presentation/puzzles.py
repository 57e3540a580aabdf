"""Roast's puzzles. They are played by the real rules, with a deck that has no defence in it.

Every rival's hand is full, so nothing is drawn when the turn passes.
"""

from itertools import chain
from typing import cast

from typing_extensions import override

from fireside.core.box import Json
from fireside.core.chance import Chance
from fireside.core.i18n import tr, tr_noop, trn
from fireside.core.play.places import NO_CARD
from fireside.core.play.rules import Rules
from fireside.core.presentation.narration import tallied
from fireside.games.roast.components.rules import RoastRules
from fireside.games.roast.components.sticks import NO_STICK
from fireside.games.roast.play.moves import END, ROAST, SMORE, SWAP, USE, RoastMove
from fireside.games.roast.play.turn import RoastState
from fireside.games.roast.presentation.steps import next_step
from fireside.hooks.puzzles import (
    SOLVER,
    Amounts,
    Puzzles,
    Turn,
    score_goal,
    scored,
    scores_only,
    unseen_cards,
)
from fireside.hooks.reasons import Gesture

IDEAS = {
    # Translators: This and the next ones are the ideas behind puzzles, and also serve as hints.
    "fetch": tr_noop("The food that you lack is lying in the discards."),
    "reuse": tr_noop("The food that you spend on one s'more can be fetched back for the next."),
    "raise": tr_noop("A stick scores more if you raise it first."),
    "borrow": tr_noop("The stick that you need may be a rival's."),
    "borrow_and_raise": tr_noop("Get hold of the right stick, and raise it too."),
    "more_actions": tr_noop("Two actions are not enough, so find some more."),
    "overheat": tr_noop("A rival's stick may have to get better before it can burn."),
    "poisoned_gift": tr_noop("A stick that you give away can be spoilt too."),
    "hot_potato": tr_noop("A stick that is about to burn can become a rival's problem."),
    "cool": tr_noop("Cooling a stick costs points, but keeps it from burning."),
    "make_room": tr_noop("A s'more leaves you an empty stick to fill."),
}


def own_worth(state: RoastState) -> int:
    return sum(map(state.points_on, state.rules.sticks_of[SOLVER]))


def rivals_worth(state: RoastState) -> int:
    return sum(map(state.points_on, chain(*state.rules.sticks_of[SOLVER + 1 :])))


def _burnt(before: RoastState, move: RoastMove, is_last: bool) -> int:
    """The points on the solver's sticks that a move burns, or leaves to burn as the turn ends."""
    is_on_own = move.target.seat == SOLVER and move.target.stick != NO_STICK
    if not (is_last or is_on_own):
        return 0
    made, lost = before.rehearsed(move), 0
    if is_on_own and not made.is_loaded(move.target.stick):
        lost += before.points_on(move.target.stick)
    for stick in made.rules.sticks_of[SOLVER]:
        if is_last and made.is_about_to_burn(stick):
            lost += made.points_on(stick)
    return lost


class RoastPuzzles(Puzzles[RoastState]):
    """The amounts are all points.

    `score` is those from s'mores, `spoil` those taken off rivals' sticks, and `grow` those added to
    the solver's. `save` starts at 0, and falls by whatever the solver lets burn.
    """

    package = "fireside.games.roast"
    settled_at_end = frozenset({"grow", "save"})

    @override
    def position(self, rules: Rules, layout: Json, chance: Chance | None) -> Json:
        size, seats = cast(RoastRules, rules).hand_size, range(rules.players)
        sticks = [[_stick(each.split()) for each in own] for own in layout["sticks"]]
        held, discards = layout["hand"].split(), layout.get("discards", "").split()
        roasting = [card for stick in chain(*sticks) if stick for card in stick["cards"]]
        unseen = unseen_cards(rules, [*held, *discards, *roasting], chance)
        hands = [held]
        for _ in seats[1:]:
            hands.append([c for c in unseen if rules.is_holdable(rules.card_called[c])][:size])
            for card in hands[-1]:
                unseen.remove(card)
        pending = {"bears": 0, "feeder": None, "drew": True, "fire_depth": 0, "ending": None}
        return {
            "deck": unseen,
            "discards": discards,
            "hands": hands,
            "sticks": sticks,
            "scores": [0 for _ in seats],
            "guarded": layout.get("guarded", []),
            "fires": 0,
            "pending": {"actions_left": layout["actions"], **pending},
        }

    @override
    def sealed(self, state: RoastState) -> RoastState:
        return state.copy()

    @override
    def needs_luck(self, state: RoastState, move: int) -> bool:
        made = state.moves.all[move]
        return made.verb == SWAP or made.special.reveals(state, made.target)

    @override
    def gains(self, before: RoastState, move: int, after: RoastState) -> Amounts:
        return {
            "score": after.points[SOLVER] - before.points[SOLVER],
            "spoil": rivals_worth(before) - rivals_worth(after),
            "grow": own_worth(after) - own_worth(before),
            "save": -_burnt(before, before.moves.all[move], self.is_turn_over(after)),
        }

    @override
    def goal(self, start: RoastState, goal: Amounts) -> list[str]:
        said = []
        if "score" in goal:
            said.append(score_goal(goal))
        if "spoil" in goal:
            said.append(_spoil(rivals_worth(start) - goal["spoil"]))
        if "grow" in goal:
            said.append(
                # Translators: A puzzle's goal. Sticks toast, or rise a level, as a turn ends.
                trn(
                    "End your turn with {count} point on your sticks, after they toast.",
                    "End your turn with {count} points on your sticks, after they toast.",
                    own_worth(start) + goal["grow"],
                )
            )
        if "save" in goal:
            # Translators: A puzzle's goal, which follows "Score 12 points this turn."
            said.append(tr("Let none of your sticks burn."))
        return said

    @override
    def note(self) -> str:
        return tr("In a puzzle you draw no cards, and nobody blocks your attacks.")

    @override
    def no_luck(self) -> str:
        return tr("That would draw a card, and a puzzle is solved without luck.")

    @override
    def standing(self, state: RoastState, goal: Amounts, achieved: Amounts) -> list[str]:
        said = {
            "score": scored(achieved),
            "spoil": trn(
                "Your rivals' sticks hold {count} point.",
                "Your rivals' sticks hold {count} points.",
                rivals_worth(state),
            ),
            "grow": trn(
                "Your sticks hold {count} point.",
                "Your sticks hold {count} points.",
                own_worth(state),
            ),
            "save": tr("You let a stick burn.") if achieved.get("save") else "",
        }
        return [said[name] for name in goal if said[name]]

    @override
    def obvious(
        self, turn: Turn[RoastState], end: RoastState, goal: Amounts, achieved: Amounts
    ) -> list[str]:
        steps = [each for each in turn if each[1] != (END,)]
        if steps:
            # Translators: The steps follow, as "First make a s'more for 9 points." and so on.
            said = [tr("The obvious play goes like this.")]
        elif "grow" in goal:
            said = [tr("The obvious play is to end your turn, and let your sticks toast.")]
        else:
            stuck = {
                "score": tr("There is no s'more to be made straight away."),
                "spoil": tr("None of your cards takes anything off a rival's stick straight away."),
            }
            return [stuck[name] for name in goal if name in stuck]
        for number, (state, gesture) in enumerate(steps):
            said += self.step(state, gesture, number == 0)
        short = {
            "score": scores_only(achieved),
            "spoil": trn(
                "That would leave {count} point on your rivals' sticks.",
                "That would leave {count} points on your rivals' sticks.",
                rivals_worth(end),
            ),
            "grow": trn(
                "That would leave only {count} point on your sticks.",
                "That would leave only {count} points on your sticks.",
                own_worth(end),
            ),
            "save": tr("That would let a stick burn."),
        }
        return said + [short[name] for name in goal if achieved.get(name, 0) < goal[name]]

    @override
    def idea(self, kind: str) -> str:
        return tr(IDEAS[kind])

    @override
    def step(self, state: RoastState, gesture: Gesture, is_first: bool) -> list[str]:
        move = state.moves.all[gesture[0]]
        # A hint's notes on a step are about luck.
        said = [_first(state, move)] if is_first else next_step(state, gesture)[:1]
        if _burns(state, move):
            # Translators: Follows "Then use Blaze on a rival's 15-point stick." in a solution.
            said.append(tr("That burns the stick."))
        return said


def _burns(state: RoastState, move: RoastMove) -> bool:
    is_heat = move.verb == USE and "heat" in state.rules.effects[move.cards[0]]
    return is_heat and not state.rehearsed(move).is_loaded(move.target.stick)


def _stick(words: list[str]) -> Json | None:
    """From its cards and then its level."""
    return {"cards": words[:-1], "level": int(words[-1])} if words else None


def _spoil(most: int) -> str:
    if most == 0:
        # Translators: A puzzle's goal.
        return tr("Leave nothing on your rivals' sticks.")
    # Translators: A puzzle's goal. The points on all the rivals' sticks are added together.
    return trn(
        "Leave at most {count} point on your rivals' sticks.",
        "Leave at most {count} points on your rivals' sticks.",
        most,
    )


def _first(state: RoastState, move: RoastMove) -> str:
    cards = tallied(state.rules.name_of(card) for card in move.cards)
    if move.verb == ROAST:
        # Translators: The first step of a puzzle's solution. Later ones begin "Then".
        return tr("First roast {cards}.", cards=cards)
    if move.verb == SMORE:
        return trn(
            "First make a s'more for {count} point.",
            "First make a s'more for {count} points.",
            state.points_on(state.rules.stick(SOLVER, move.target.own)),
        )
    assert move.verb == USE
    if move.target.food != NO_CARD:
        food = state.rules.name_of(move.target.food)
        # Translators: {food} is Chocolate or Gram, which {card} takes from the discards.
        return tr("First use {card} to fetch {food}.", card=cards, food=food)
    if move.target.stick == NO_STICK:
        return tr("First use {card}.", card=cards)
    points = state.points_on(move.target.stick)
    if move.special.gives_a_stick:
        return trn(
            "First use {card} to trade your {own}-point stick for a rival's {count}-point stick.",
            "First use {card} to trade your {own}-point stick for a rival's {count}-point stick.",
            points,
            card=cards,
            own=state.points_on(state.rules.stick(SOLVER, move.target.own)),
        )
    if move.target.seat == SOLVER:
        return trn(
            "First use {card} on your {count}-point stick.",
            "First use {card} on your {count}-point stick.",
            points,
            card=cards,
        )
    return trn(
        "First use {card} on a rival's {count}-point stick.",
        "First use {card} on a rival's {count}-point stick.",
        points,
        card=cards,
    )


PUZZLES = RoastPuzzles()
