"""A seat learns only what that player could know at a real table."""

import gc
import json
import pickle
import random
from itertools import islice

import pytest

import fireside
from fireside import games
from fireside.bots import LEVELS
from fireside.bots.coach import hint
from fireside.bots.levels import SEARCHING
from fireside.core.chance import seeded
from fireside.core.game import Game
from fireside.core.play.places import DECK, hand, kept
from fireside.core.quick_views import observe_since
from tests.conformance.digest import expert_thought
from tests.conformance.tables import (
    every_game,
    every_table,
    finished,
    moments,
    refusal,
    some_moments,
)


def scrambled(game, seat, dice):
    """The game's position with everything that `seat` cannot see dealt afresh.

    The game says what that is: its hidden places, the cards that can be in them, and whatever
    else it shuffles as secret.
    """
    rules, state = game.edition.rules, game._state.copy()
    places = [DECK, *(hand(each) for each in rules.seats if each != seat)]
    # A position does not say who saw a card being kept, so nobody knows until the end.
    places += [] if game.over else map(kept, rules.seats)
    held = [
        (p, card) for p in places for card in state.cards.sorted_at(p) if rules.is_holdable(card)
    ]
    for (source, card), (target, _) in zip(held, dice.sample(held, len(held)), strict=True):
        state.cards.move(card, source, target)
    state.chance = seeded(str(dice.random()))
    state.shuffle_secrets()
    return game.edition.write_position(state)


def twins(name, players, every, rules=None):
    """Pairs of games that differ only in what the seat to act cannot know."""
    dice = random.Random(1)
    for game in some_moments(fireside.new_game(name, players, seed=1, rules=rules), every):
        seat = game.to_act or 0
        other = fireside.from_position(scrambled(game, seat, dice), seed=2)
        yield seat, fireside.from_position(game.position(), seed=1), other


@every_game
def test_scrambling_changes_all_that_a_new_deal_would_unless_the_seat_can_see_it(name):
    game, dice = fireside.new_game(name, 3, seed=1), random.Random(1)
    position, seen = leaves(game.position()), leaves(game.observe(0).to_dict())
    in_sight = {face for face in seen.values() if isinstance(face, str)}

    def changed(others):
        return {path for other in others for path in position if other.get(path) != position[path]}

    dealt = changed([leaves(fireside.new_game(name, 3, seed).position()) for seed in range(2, 40)])
    fixed = dealt - changed([leaves(scrambled(game, 0, dice)) for _ in range(40)])
    assert len(fixed) < len(dealt) / 4
    assert {position[path] for path in fixed} <= in_sight
    assert len(fixed) <= sum(face in in_sight for face in seen.values())


def leaves(data, path=()):
    if not isinstance(data, dict | list):
        return {path: data}
    items = data.items() if isinstance(data, dict) else enumerate(data)
    return {k: v for key, item in items for k, v in leaves(item, (*path, key)).items()}


@every_game
def test_a_glance_shows_what_an_observation_does_of_the_latest_moves(name):
    game, chance = fireside.new_game(name, 3, seed=4), random.Random(4)
    while not game.over:
        game.play(chance.choice(game.legal_moves()))
        seat, since = chance.choice([None, 0, 1, 2]), game.move_count - chance.randint(1, 3)
        whole, latest = game.observe(seat), observe_since(game, seat, since)
        assert latest.to_dict() == whole.to_dict()
        assert latest.events() == whole.events(since)
        last = whole.events(game.move_count - 1)
        quiet = not any(event.reveals or event.kind == "turn" for event in last)
        ours = seat == game.to_act == game.turn == last[0].seat
        assert latest.can_undo() == whole.can_undo() == (quiet and ours)


@every_table
def test_only_its_witnesses_see_the_faces_of_an_event(name, players):
    game = finished(fireside.new_game(name, players, seed=2))
    truth, public = game.events(), game.observe(None).events()
    for seat in range(players):
        for true, told, seen in zip(truth, public, game.observe(seat).events(), strict=True):
            assert seen == (true if seat in told.witnesses else told)
    assert any(event.witnesses for event in public)


@every_table
def test_a_sentence_reads_alike_to_all_but_witnesses_and_those_it_mentions(name, players):
    game, names = finished(fireside.new_game(name, players, seed=2)), "ABCDEFGH"
    spectator, first = game.observe(None), game.observe(0)
    for public, own in zip(spectator.events(), first.events(), strict=True):
        sentence = spectator.sentence(public, names)
        if sentence and 0 not in {*sentence.mentions, *public.witnesses}:
            assert first.sentence(own, names) == sentence
        if sentence and sentence.parts:
            assert sentence.text == "{} {verb} {rest}{end}".format(
                names[public.seat], **sentence.parts
            )


@every_table
def test_games_that_a_seat_cannot_tell_apart_give_it_the_same_bytes(name, players):
    for seat, one, other in twins(name, players, every=13):
        first, second = one.observe(seat), other.observe(seat)
        assert pickle.dumps(first) == pickle.dumps(second)
        assert json.dumps(first.to_dict()) == json.dumps(second.to_dict())
        assert first.events() == second.events()
        assert first.sample(5).position() == second.sample(5).position()
        assert one.observe(None).to_dict() == other.observe(None).to_dict()


def test_nothing_that_a_seat_is_given_depends_on_who_holds_a_defence():
    differed = 0
    for seat, *pair in twins("roast", 3, every=9, rules={"preset": "campout"}):
        hooks, (first, second) = games.hooks(pair[0].box), (game.observe(seat) for game in pair)
        assert pickle.dumps(first) == pickle.dumps(second)
        assert first.over or hooks.guide(first) == hooks.guide(second)
        armed = [["brolly" in held for held in game.position()["hands"]] for game in pair]
        differed += armed[0] != armed[1]
    assert differed > 3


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
    for seat, one, other in twins(name, 2, every=41 if level in SEARCHING else 7):
        if not one.over:
            assert bot.choose(one.observe(seat)) == bot.choose(other.observe(seat))


@every_game
def test_experts_race_is_the_same_in_two_games_that_it_cannot_tell_apart(name):
    rules = {"preset": "campout"} if name == "roast" else None
    seat, *pair = next(islice(twins(name, 2, every=5, rules=rules), 2, None))
    one, other = (expert_thought(game.observe(seat), races=True) for game in pair)
    assert one == other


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
