"""An effect has one home: what it declares is true, and a new one needs no change elsewhere."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from fireside.games.roast.effects.effect import PassiveEffect, StickEffect, Traits
from fireside.games.roast.effects.special import EFFECTS
from fireside.games.roast.formats.settings import PICTURES
from fireside.games.roast.presentation.reasons import REASONS
from tests.games.moves import at, hand, offered, play
from tests.games.roast.table import loaded, stick, table

USABLE = [effect for effect in EFFECTS if not issubclass(effect, PassiveEffect)]
STICKS = {"0a": stick(5, "mallow mallow"), "1a": stick(3, "mallow mallow mallow")}


def holding(effect, rival="gram", deck="gram " * 9):
    amount = effect.is_switch or 2
    rules = {"actions": 3, "cards.novel": {"per_pack": 1, "effects": {effect.key: amount}}}
    hands = "novel", f"{rival} " * 7
    return table(*hands, sticks=STICKS, deck=deck, discards="gram chocolate", rules=rules)


def uses(effect, **hidden):
    """The game after each legal use of a card that has only this effect."""
    game = holding(effect, **hidden)
    return {move: play(game.copy(), move) for move in sorted(offered(game, "use"))}


@pytest.mark.parametrize("effect", USABLE, ids=lambda effect: effect.key)
def test_what_an_effect_declares_is_what_it_does(effect):
    declared, after = effect(1 if effect.is_switch else 2), uses(effect)
    traits, games = effect.traits, list(after.values())
    assert traits.adds_to_hand == any(len(hand(game)) > 6 for game in games)
    elsewhere = uses(effect, rival="chocolate", deck="chocolate " * 9)
    assert traits.reveals == any(hand(after[move]) != hand(elsewhere[move]) for move in after)
    for game in games:
        assert declared.actions_gained() == game.observe(0).to_dict()["actions_left"] - 2
        assert declared.cards_drawn() == 9 - len(at(game, "deck"))
        assert declared.actions_taken() == sum(game.position().get("stalled", []))

    is_cooler = any(loaded(game).get("0a", STICKS["0a"])["level"] < 5 for game in games)
    assert traits.can_save_stick == (is_cooler or declared.actions_gained() > 0)
    aimed_away = [game for move, game in after.items() if not move.endswith("0a")]
    assert traits.benefits_user == any(
        len(hand(game)) > 6
        or at(game, "guarded")
        or game.scores()[0]
        or loaded(game)["0a"] != STICKS["0a"]
        for game in aimed_away
    )


@pytest.mark.parametrize("effect", EFFECTS, ids=lambda effect: effect.key)
def test_an_effect_leaves_out_nothing_that_is_required(effect):
    methods = [getattr(effect, name, None) for name in dir(effect)]
    assert [each for each in methods if getattr(each, "__isabstractmethod__", False)] == []
    assert isinstance(effect.traits, Traits)
    assert effect.hint or issubclass(effect, PassiveEffect | StickEffect)
    assert not effect.hint or effect.hint.name in REASONS.specs
    assert holding(effect).observe(0).legend()["cards"]["novel"]["picture"] in PICTURES


def test_a_card_that_gives_its_action_back_is_drawn_as_its_other_effect():
    rules = {"cards.imp": {"per_pack": 1, "effects": {"actions": 1, "draw": 1}}}
    cards = table(rules=rules).observe(0).legend()["cards"]
    assert (cards["imp"]["picture"], cards["zippy"]["picture"]) == ("draw", "hurry")


NEW_EFFECT = """
from fireside.core.play.places import DISCARDS, hand
from fireside.games.roast.effects.effect import Effect, HintFact, Traits


class Forage(Effect):
    key = "forage"
    traits = Traits(reveals=False, benefits_user=True, adds_to_hand=True, can_save_stick=False)
    hint = HintFact("forages", "This takes back every discarded gram.", 0.5)
    hold_weight = 1.0

    def apply(self, camp, target):
        for _ in range(camp.cards.count(DISCARDS, camp.rules.gram_card)):
            camp.show(camp.rules.gram_card, DISCARDS, hand(camp.turn))

    def label(self):
        return "Regather"

    def text(self, rules, aim):
        return "Take back every discarded gram."

    def gain(self, camp, target, values, spite, weight):
        return 9.0 * weight
"""
TRY_IT = """
import fireside
from fireside import games
from fireside.bots.coach import hint
from tests.games.roast.table import table

owl = {"per_pack": 9, "effects": {"forage": 1}}
rules = {"preset": "empty", "hand_size": 1, "cards.owl": owl}
game = table("owl", fill=1, discards="gram", rules=rules)
print(game.observe(0).legend()["cards"]["owl"]["text"])
print(fireside.make_bot("medium", 1).choose(game.observe(0)))
print(hint(game.observe(0), effort=0).reason.split(".")[0])
print(games.hooks(game.box).blueprint.cards.why_no_score(fireside.new_game("roast", 2, 1, rules)))
"""


def test_a_new_effect_needs_only_its_file_and_its_entry_in_the_list(tmp_path):
    project = Path(__file__).parents[3]
    unneeded = shutil.ignore_patterns("web", "*.so", "*.pyd")
    shutil.copytree(project / "src" / "fireside", tmp_path / "fireside", ignore=unneeded)
    effects = tmp_path / "fireside" / "games" / "roast" / "effects"
    (effects / "forage.py").write_text(NEW_EFFECT, "utf-8")
    opening = "EFFECTS: Final[list[type[Effect]]] = ["
    listed = f"from fireside.games.roast.effects.forage import Forage\n{opening}Forage,"
    special = effects / "special.py"
    special.write_text(special.read_text("utf-8").replace(opening, listed), "utf-8")

    paths = {"PYTHONPATH": os.pathsep.join([str(tmp_path), str(project)])}
    tried = subprocess.run(
        [sys.executable, "-c", TRY_IT], env=os.environ | paths, capture_output=True, text=True
    )
    assert tried.stdout.splitlines() == [
        "Take back every discarded gram.",
        "use owl",
        "This takes back every discarded gram",
        # A hand of one card can score only because this effect adds to it.
        "None",
    ], tried.stderr
