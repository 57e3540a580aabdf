"""Each game's `screen` module, at every kind of moment."""

import io
import itertools

import pytest
from rich.cells import cell_len
from rich.console import Console

import fireside
from fireside import games
from fireside.hooks.menu import Menu, Pick
from tests.core.samples import play_on
from tests.games.moves import NAMES, offered, play
from tests.games.roast import table as roast
from tests.games.roof import table as roof

LONG_NAMES = [f"{name}{'李' * 30}" for name in NAMES]
ALL_EFFECTS = {"steal": 1, "heat": 1, "trade": True, "scrounge": 1}
ODD_ROAST = {
    "sticks": 4,
    "burn_level": 12,
    "cards.wizard": {"name": "W" * 40, "per_pack": 9, "effects": ALL_EFFECTS},
}
TABLES = [
    ("roast", 8, None),
    ("roast", 5, ODD_ROAST),
    ("roof", 5, None),
    ("roof", 2, {"line_discards": 0, "cross_gaps": True, "draws": 4, "hand_limit": 14}),
]


def drawn(renderable, width=80):
    console = Console(file=io.StringIO(), width=width)
    console.print(renderable, crop=False)
    return "\n".join(line.rstrip() for line in console.file.getvalue().splitlines())


def picture(game, seat=0):
    return drawn(games.hooks(game.box).screen.scene(game.observe(seat), NAMES, 80))


def gestures(step, observation):
    """Every way through a menu, as the moves that it makes."""
    if isinstance(step, Menu):
        assert 1 <= len(step.choices) <= 20
        for choice in step.choices:
            yield from gestures(choice.then, observation)
    elif isinstance(step, Pick):
        for size in range(1, 4):
            for cards in itertools.combinations(sorted(key for key, _ in step.cards), size):
                yield [" ".join([step.verb, *cards])]
    else:
        yield step


@pytest.mark.parametrize(("name", "players", "rules"), TABLES)
def test_the_menu_reaches_every_legal_move_and_no_other_and_the_table_fits(name, players, rules):
    game = fireside.new_game(name, players, 2, rules)
    screen = games.hooks(game.box).screen
    while not game.over:
        observation = game.observe(game.to_act)
        ways = {tuple(way) for way in gestures(screen.menu(observation, NAMES), observation)}
        assert {way[0] for way in ways} == offered(game)
        for way in ways:
            if len(way) > 1:
                play(game.copy(), *way)
        play_on(game, 1, seed=game.move_count)
        if game.over or game.move_count % 12 == 0:
            text = drawn(screen.scene(game.observe(0), LONG_NAMES, 80))
            assert max(map(cell_len, text.splitlines())) <= 80


def test_with_many_sticks_to_aim_at_the_owner_is_asked_for_first():
    sticks = {f"{seat}{letter}": roast.stick(2) for seat in range(8) for letter in "ab"}
    game = roast.table("blaze", players=8, sticks=sticks, deck="")
    uses = games.hooks(game.box).screen.menu(game.observe(0), NAMES).choices[0].then
    owners = uses.choices[0].then
    assert (owners.question, len(owners.choices)) == ("Use Blaze on whom?", 8)
    assert [choice.then for choice in owners.choices[7].then.choices] == [
        ["use blaze 7a"],
        ["use blaze 7b"],
    ]


def test_roasts_table_shows_each_stick_with_its_level_and_worth():
    sticks = {"0a": roast.stick(5, "mallow mallow"), "1b": roast.stick(1, "mallow " * 3)}
    game = roast.table("zippy gram", "ranger", sticks=sticks, scores=[12, 3], guarded=[1])
    assert picture(game).splitlines()[1:] == ROAST_PICTURE.splitlines()


def test_roofs_table_shows_the_cross_of_tiles():
    game = roof.table("drop3", "logs6", yard={"e6": "bricks", "g8": "logs"}, saved=["arrow1"])
    assert picture(game) == ROOF_PICTURE


def test_roofs_table_shows_the_kept_cards_only_at_the_end():
    game = roof.drawn(saved=["arrow1 arrow2 arrow3"], idle_turns=19)
    assert "arrow3" not in picture(game)
    assert "Ann 6 5 11 [arrow1] [arrow2] [arrow3]" in " ".join(picture(play(game, "end")).split())


ROAST_PICTURE = """\
 ) ( )(    Fire Burns Low: drawn 0 of 1. The next one ends the game!
 ╳═╳═╳═╳   Deck 20    Discards 0
            Score Hand  Stick a                 Stick b
› 0 Ann        12    7  ──●● ■■■■■ L5 10 pts!   ────
  1 Bo          3    7  ────                    ─●●● ■□□□□ L1 3 pts
    guarded

Your hand  [Mallow] [Mallow] [Mallow] [Mallow] [Mallow] [Zippy] [Gram]
  Zippy    Gain 2 actions this turn."""

ROOF_PICTURE = """\
        e         f         g         h
 8                ·        logs                     Hand  Kept
             ╭───────────────────╮            › Ann    1     1
 7      ·    │  arrow     bricks │    ·         Bo     1     0
             │    ×2        ×2   │
 6    bricks │   drop     wheel  │    ·
             │    ×2        ×2   │
             ╰───────────────────╯
 5                ·         ·
Market     [logs2] [bricks5] [wheel1] [arrow6]
Deck       9    Discards 0
Your hand  [drop3]"""
