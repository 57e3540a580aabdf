"""A seat learns only what that player could know at a real table."""

import gc
import json
import pickle
import random

import pytest

import fireside
from fireside.bots import LEVELS
from fireside.bots.coach import hint
from fireside.core.game import Game
from tests.conformance.tables import every_game, every_table, moments, refusal, some_moments


def scrambled(position, seat, dice):
    """The same position with everything that `seat` cannot see dealt afresh."""
    twin = json.loads(json.dumps(position))
    piles = [*(hand for each, hand in enumerate(twin["hands"]) if each != seat), twin["deck"]]
    if not twin.get("pending", {}).get("ending"):
        piles += twin.get("saved", [])
    places = [(pile, i) for pile in piles for i, c in enumerate(pile) if c not in ("fire", "bears")]
    buried = [(pile, i) for pile in twin.get("house", {}).values() for i in range(1, len(pile))]
    for group in (places, buried):
        faces = dice.sample([pile[i] for pile, i in group], len(group))
        for (pile, i), face in zip(group, faces, strict=True):
            pile[i] = face
    dice.shuffle(twin["deck"])
    return twin


def twins(name, players, every):
    """Pairs of games that differ only in what the seat to act cannot know."""
    dice = random.Random(1)
    for game in some_moments(fireside.new_game(name, players, seed=1), every):
        seat = game.to_act or 0
        position = game.position()
        other = fireside.from_position(scrambled(position, seat, dice), seed=2)
        yield seat, fireside.from_position(position, seed=1), other


@every_table
def test_games_that_a_seat_cannot_tell_apart_give_it_the_same_bytes(name, players):
    for seat, one, other in twins(name, players, every=13):
        first, second = one.observe(seat), other.observe(seat)
        assert pickle.dumps(first) == pickle.dumps(second)
        assert json.dumps(first.to_dict()) == json.dumps(second.to_dict())
        assert first.events() == second.events()
        assert first.sample(5).position() == second.sample(5).position()
        assert one.observe(None).to_dict() == other.observe(None).to_dict()


@every_game
def test_a_refusal_gives_no_secret_away(name):
    for _, one, other in twins(name, 3, every=17):
        legal = set(one.legal_moves())
        for move in one.all_moves()[::7]:
            assert move in legal or refusal(one, move) == refusal(other, move)


@every_game
@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_makes_the_same_move_in_two_games_it_cannot_tell_apart(name, level):
    bot = fireside.make_bot(level, seed=3, effort=1e-4)
    for seat, one, other in twins(name, 2, every=41 if level == "hard" else 7):
        if not one.over:
            assert bot.choose(one.observe(seat)) == bot.choose(other.observe(seat))


@every_game
def test_a_hint_is_the_same_in_two_games_that_the_seat_cannot_tell_apart(name):
    for seat, one, other in twins(name, 2, every=53):
        if not one.over:
            assert hint(one.observe(seat), effort=1e-4) == hint(other.observe(seat), effort=1e-4)


@every_game
def test_an_observation_is_a_snapshot_with_no_link_to_the_game(name):
    game = fireside.new_game(name, 3, seed=4)
    observation = game.observe(0)
    before = pickle.dumps(observation)
    reachable, frontier = set(), [observation]
    for _ in range(3):
        frontier = [r for r in gc.get_referents(*frontier) if not isinstance(r, type)]
        reachable |= set(map(id, frontier))
        assert not any(isinstance(thing, Game) for thing in frontier)
    assert not reachable & {id(game._state), id(game._state.chance), id(game._log), id(game.start)}
    for _ in moments(game):
        pass
    assert pickle.dumps(observation) == before


@every_game
def test_only_the_seat_to_act_is_told_its_moves(name):
    game = fireside.new_game(name, 3, seed=5)
    assert game.observe(game.to_act).legal_moves() == game.legal_moves()
    for seat in (None, (game.to_act + 1) % 3):
        assert game.observe(seat).legal_moves() == []
        assert game.observe(seat).why_not("end") == "it is not your move"


@pytest.mark.parametrize("seat", [-1, 3])
def test_only_a_seat_at_the_table_can_observe(seat):
    with pytest.raises(fireside.InputError, match="seats are 0 to 2"):
        fireside.new_game("roof", 3).observe(seat)
