import json
import shlex

import pytest

import fireside
from fireside import lab
from fireside.lab.experiments.card_swaps import specials_of
from tests.lab.running import BRIEF, brief_match, played_games, refusal, run

SPECIALS = list(specials_of(fireside.new_game("roast").box).specials(fireside.new_game("roast")))
NO_SPECIALS = {f"cards.{card}.per_pack": 0 for card in SPECIALS}
GOLD = {"cards.gold": {"extra": 1, "effects": {"bonus": 20}}}


def match_of(rules, games, bots=("medium", "medium"), **options):
    return lab.Match(lab.Variant.of("roast", rules), bots, games, **options)


def test_a_planted_card_is_found_although_the_box_has_only_one():
    rules = {"packs": 1, "long_night": True, **NO_SPECIALS, **GOLD}
    result = lab.worth(match_of(rules, 100), workers=1)
    assert list(result.cards) == ["gold"]
    assert result.cards["gold"].points().interval[0] > 0
    assert result.cards["gold"].win_rate().value > 0


def test_a_card_that_can_do_nothing_is_worth_exactly_nothing():
    # Nobody attacks, and this bot's moves do not depend on which mallow it holds.
    rules = {
        **BRIEF["roast"],
        **NO_SPECIALS,
        "cards.mallowy": {"extra": 1, "effects": {"block": True}},
    }
    result = lab.worth(match_of(rules, 10, ("tests.lab.bots:First",) * 2), workers=1)
    assert result.trials
    assert result.cards["mallowy"].points().value == 0


def test_only_one_card_of_the_position_changes():
    game = fireside.new_game("roast", 3, seed=1)
    plain, blaze = specials_of(game.box).holding(game, ["mallow", "blaze"])
    assert sorted(plain["hands"][0]) == sorted(game.position()["hands"][0])
    blaze["hands"][0][blaze["hands"][0].index("blaze", -1)] = "mallow"
    assert blaze == plain


def test_a_cards_figures_depend_on_neither_the_workers_nor_the_other_cards():
    match = brief_match("roast", "easy,random,easy", 8)
    both = lab.worth(match, ["zippy", "Blaze"], workers=2).to_dict()
    alone = lab.worth(match, ["blaze"], workers=1).to_dict()
    assert list(both["cards"]) == ["zippy", "blaze"]
    assert both["cards"]["blaze"] == alone["cards"]["blaze"]


@pytest.mark.parametrize(
    "rules",
    [
        {"cards.mallow.per_pack": 0, "packs": 1},
        {"cards.fire.extra": 8, "packs": 1},
        # As many cards as a game may have.
        {
            **NO_SPECIALS,
            **GOLD,
            **{f"cards.{card}.per_pack": 0 for card in ("chocolate", "gram", "bears")},
            "cards.mallow": {"per_pack": 0, "extra": 1799},
            "cards.fire.extra": 200,
        },
    ],
    ids=["no plain mallows", "short games", "full deck"],
)
def test_awkward_decks_are_weighed(rules):
    result = lab.worth(match_of(rules, 4, ("random", "random")), workers=1)
    assert result.trials >= 3
    assert all(card.points().value is not None for card in result.cards.values())


def test_deals_with_no_mallow_in_any_hand_are_left_out(capsys):
    rules = {
        **NO_SPECIALS,
        "cards.mallow.per_pack": 0,
        "cards.blaze.extra": 1,
        "cards.fire.extra": 500,
        "cards.gram.extra": 500,
    }
    words = [word for key, value in rules.items() for word in ("--set", f"{key}={value}")]
    text = run(capsys, "worth", "roast", *words, "--games", 2, "--workers", 1)
    assert "Left out: 2 deals" in text


def test_the_command_answers_in_words_and_in_json(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    words = ["worth", "roast", "--set", "packs=1", "--bots", "hard,hard", "--effort", 0]
    words += ["--cards", "blaze", "--games", 5, "--workers", 1]
    result = json.loads(run(capsys, *words, "--json"))
    assert list(result) == [
        *("version", "game", "rules", "bots", "effort", "seed"),
        *("games", "trials", "interrupted", "cards"),
    ]
    blaze = result["cards"]["blaze"]
    assert list(blaze) == ["name", "points", "points_interval", "win_rate", "win_rate_interval"]
    text = run(capsys, *words)
    assert "hard, hard (effort 0)" in text
    assert f"{blaze['points']:+.2f}" in text


def test_a_bot_that_fails_gets_a_command_that_repeats_the_failure():
    bots = ["--bots", "random,tests.lab.bots:SometimesCheats"]
    message = refusal("worth", "roast", "--preset", "little", *bots, "--workers", 1)
    _, *again = shlex.split(message.splitlines()[-1])
    assert again[0] == "worth"
    assert refusal(*again) == message


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["roof"], "The Roof is on Fire has no special cards"),
        (["roast", "--preset", "empty"], "this deck has no special cards"),
        (["roast", "--cards", "mallow"], "no special 'mallow': it has bandit"),
        (["roast", "--games", 0], "play 1 to"),
    ],
)
def test_what_cannot_be_weighed_is_refused(words, message):
    assert message in refusal("worth", *words)


def test_a_special_counts_once_in_each_game_where_it_was_used():
    cards = {"cards.gold.extra": 2, "cards.brolly": {"extra": 3, "effects": {"block": True}}}
    rules = {"packs": 1, "long_night": True, "cards.gold.effects": {"bonus": 5}, **cards}
    sheets = [outcome.sheet.ratios for outcome in played_games(match_of(rules, 24, paired=False))]
    for card in ("gold", "brolly", "blaze"):
        used = [sheet[f"special.{card}.games_used"] for sheet in sheets]
        assert used == [(min(sheet[f"special.{card}.uses"][0], 1), 1) for sheet in sheets]
        assert set(used) == {(0, 1), (1, 1)}
    assert all(sheet["turns_each"] == (sheet["turns"][0], 2) for sheet in sheets)
