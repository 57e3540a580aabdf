"""What holds for every game at every player count."""

import copy
import dataclasses
import json
import os
import pickle
import random
import subprocess
import sys
from pathlib import Path

import pytest

import fireside
from fireside import games
from fireside.core.edition import Edition
from fireside.core.play.event_kinds import EventKind
from tests.conformance.tables import (
    TABLES,
    VARIANTS,
    components,
    every_game,
    every_setup,
    every_table,
    finished,
    moments,
    refusal,
    some_moments,
)


@every_setup
def test_components_are_conserved_and_there_is_a_move_until_the_end(name, players, rules):
    game = fireside.new_game(name, players, seed=1, rules=rules)
    box = components(game.position())
    for _ in moments(game):
        assert components(game.position()) == box
        moves = game.legal_moves()
        assert len(set(moves)) == len(moves)
        assert bool(moves) == (game.to_act is not None) == (not game.winners()) == (not game.over)
    assert game.ending.text
    assert game.winners() == [s for s, n in enumerate(game.scores()) if n == max(game.scores())]
    assert refusal(game, "end") == "the game is over"


@every_table
def test_a_game_ends_even_when_everyone_only_passes(name, players):
    game = fireside.new_game(name, players, seed=2)
    for _ in range(2000):
        if not game.over:
            moves = list(map(str, game.legal_moves()))
            game.play("end" if "end" in moves else moves[0])
    assert game.over
    assert game.winners() == list(range(players))


@every_table
def test_notation_round_trips_in_any_case_and_spacing(name, players):
    for game in some_moments(fireside.new_game(name, players, seed=3), every=9):
        for move in game.legal_moves():
            twin = game.copy()
            twin.play(f"  {str(move).upper().replace(' ', '   ')}\t")
            assert twin.history()[-1] == move


@every_setup
def test_a_position_round_trips_at_any_moment(name, players, rules):
    for game in some_moments(fireside.new_game(name, players, seed=4, rules=rules), every=5):
        position = game.position()
        loaded = fireside.from_position(json.loads(json.dumps(position)))
        assert loaded.position() == position
        assert loaded.legal_moves() == game.legal_moves()
        assert (loaded.to_act, loaded.scores(), loaded.ending) == (
            game.to_act,
            game.scores(),
            game.ending,
        )
        assert loaded.observe(0).to_dict() == game.observe(0).to_dict()


@every_table
def test_copies_and_pickles_taken_mid_turn_continue_identically(name, players):
    game = fireside.new_game(name, players, seed=5)
    twins = [
        (game.move_count, twin)
        for _ in some_moments(game, every=37)
        for twin in (game.copy(), copy.deepcopy(game), pickle.loads(pickle.dumps(game)))
    ]
    for made, twin in twins:
        assert twin.move_count == made
        for move in game.history()[made:]:
            twin.play(move)
        assert twin.position() == game.position()
        assert twin.observe(1) == game.observe(1)


@every_setup
def test_every_event_is_json_and_can_be_narrated_to_every_seat(name, players, rules):
    game = finished(fireside.new_game(name, players, seed=7, rules=rules))
    for seat in (None, 0, players - 1):
        observation = game.observe(seat)
        events = observation.events()
        assert json.loads(json.dumps([event.to_dict() for event in events]))
        sentences = [observation.narrate(event, "ABCDEFGH") for event in events]
        assert sentences[-1] == game.ending.text
        assert not any("None" in sentence for sentence in sentences if sentence)
        assert [e for e in events if e.move > 10] == observation.events(since=10)


@every_table
@pytest.mark.parametrize("left", range(5))
def test_a_few_cards_across_the_deck_and_discards_cause_no_trouble(name, players, left):
    position = fireside.new_game(name, players, seed=8).position()
    position.pop("pending", None)
    for in_deck in range(left + 1):
        cards = random.Random(in_deck).sample(position["deck"], left)
        game = fireside.from_position(
            position | {"deck": cards[:in_deck], "discards": cards[in_deck:]}
        )
        box, dice = components(game.position()), random.Random(left)
        while not game.over:
            # With no fire card in play, only passing ends Roast.
            moves = game.legal_moves()
            game.play(dice.choice(moves) if game.move_count < 40 else moves[-1])
            assert game.move_count < 1000
        assert components(game.position()) == box
        assert components(game.observe(0).sample(0).position()) == box


@every_game
def test_a_game_rewinds_to_any_earlier_moment(name):
    game = fireside.new_game(name, 3, seed=9, first=2)
    past = {now.move_count: now.position() for now in some_moments(game, every=21)}
    assert {made: game.rewound(made).position() for made in past} == past
    with pytest.raises(fireside.InputError, match="moves"):
        game.rewound(game.move_count + 1)


@every_game
def test_seeds_decide_the_deal_and_none_is_unpredictable(name):
    deals = [fireside.new_game(name, 2, seed).position() for seed in (1, 1, -1, 2**200, None, None)]
    assert deals[0] == deals[1]
    assert len({json.dumps(deal) for deal in deals}) == 5


@every_game
def test_a_game_neither_reads_nor_disturbs_the_global_generator(name):
    before = random.getstate()
    game = finished(fireside.new_game(name, 3, seed=None))
    game.observe(0).sample()
    assert random.getstate() == before


def test_results_do_not_depend_on_the_hash_seed():
    outputs = [
        subprocess.run(
            [sys.executable, "-c", "from tests.conformance.digest import main; main(60)"],
            cwd=Path(__file__).parents[2],
            env=os.environ | {"PYTHONHASHSEED": seed},
            capture_output=True,
            check=True,
        ).stdout
        for seed in ("1", "2")
    ]
    assert outputs[0] == outputs[1]
    assert len(outputs[0].splitlines()) == len(TABLES) + len(VARIANTS)


def test_importing_fireside_loads_nothing_heavy():
    code = "import sys, fireside; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert [name for name in loaded if name.startswith(("fireside", "pydantic"))] == ["fireside"]


@every_game
def test_an_event_is_plain_data_and_any_observation_can_narrate_it(name):
    game = fireside.new_game(name, 2, seed=1)
    early = game.observe(0)
    events = finished(game).events()
    assert early.narrate(events[-1], "AB") == game.ending.text
    for event in events:
        fields = json.loads(json.dumps(dataclasses.asdict(event)))
        assert fireside.Event(*dataclasses.astuple(event)[:6]) == event
        assert fields["witnesses"] == sorted(event.witnesses)


@every_game
@pytest.mark.parametrize("twin", [EventKind(0, "novel"), EventKind(99, "turn")])
def test_two_kinds_of_event_cannot_share_a_number_or_a_name(name, twin):
    box = games.find(name)
    with pytest.raises(TypeError, match=f"{twin.name}' share a name or a number"):
        Edition(dataclasses.replace(box, events=[*box.events, twin]), box.settings(), 2)


@every_game
def test_an_event_whose_number_is_taken_is_told_a_free_one(name):
    box = games.find(name)
    free = max(kind.number for kind in box.events) + 1
    crowded = dataclasses.replace(box, events=[*box.events, EventKind(0, "novel")])
    with pytest.raises(TypeError, match=rf"the next free number is {free}\)"):
        Edition(crowded, box.settings(), 2)
