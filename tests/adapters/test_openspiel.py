import copy
import pickle
import random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import generate_playthrough, ismcts, mcts

import fireside
from fireside import games
from fireside.adapters import openspiel
from tests.adapters.cases import CUSTOM, TABLES


def played(game, moves, seed=0):
    state, chooser = game.new_initial_state(), random.Random(seed)
    for _ in range(openspiel.SEED_BYTES + moves):
        state.apply_action(chooser.choice(state.legal_actions()))
    return state


@pytest.mark.parametrize(("name", "players", "rules"), TABLES)
def test_it_passes_openspiels_random_sim_test_with_serialisation(name, players, rules):
    game = openspiel.load(name, players, rules)
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)
    assert game.num_players() == players


@pytest.mark.parametrize("name", games.names())
def test_importing_registers_each_game_for_every_number_of_players(name):
    assert pyspiel.load_game(f"fireside_{name}").num_players() == 2
    for players in games.find(name).player_counts:
        state = played(pyspiel.load_game(f"fireside_{name}(players={players})"), 3)
        assert state.game.players == players
    with pytest.raises(ValueError, match="players, not 9"):
        pyspiel.load_game(f"fireside_{name}", {"players": 9})


def test_a_serialised_state_keeps_its_rules_without_their_file(tmp_path):
    path = tmp_path / "mine, (new).toml"
    path.write_text("hand_size = 4")
    game = pyspiel.load_game("fireside_roast", {"rules": str(path)})
    text = pyspiel.serialize_game_and_state(game, played(game, 0))
    path.unlink()
    game_again, state_again = pyspiel.deserialize_game_and_state(text)
    for state in (state_again, played(game_again, 0, seed=1)):
        assert state.observe(0).to_dict()["hand_sizes"] == [4, 4]


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
@pytest.mark.parametrize("name", games.names())
def test_a_copy_of_a_state_carries_on_identically(name, duplicate):
    state = played(openspiel.load(name, 2, CUSTOM[name]), 5)
    twin, chooser = duplicate(state), random.Random(1)
    while not state.is_terminal():
        action = chooser.choice(state.legal_actions())
        state.apply_action(action)
        twin.apply_action(action)
    assert (str(twin), twin.history(), twin.returns()) == (
        str(state),
        state.history(),
        state.returns(),
    )


def test_the_opening_chance_nodes_give_deals_that_do_not_repeat():
    game = openspiel.load("roof")
    assert len({str(played(game, 0, seed)) for seed in range(100)}) == 100


@pytest.mark.parametrize("name", games.names())
def test_resampled_states_vary_but_look_the_same_to_the_player(name):
    state, sampler = played(openspiel.load(name, 3), 25, seed=3), random.Random(0).random
    for player in range(3):
        worlds = [state.resample_from_infostate(player, sampler) for _ in range(4)]
        assert len({str(world) for world in [state, *worlds]}) == 5
        for world in worlds:
            assert world.information_state_string(player) == state.information_state_string(player)
            assert world.observation_tensor(player) == state.observation_tensor(player)
            assert world.information_state_tensor(player) == state.information_state_tensor(player)
            assert world.legal_actions(player) == state.legal_actions(player)
            assert (world.history(), world.seed) == ([], b"")


def test_the_information_state_remembers_what_the_table_no_longer_shows():
    state = played(openspiel.load("roof"), 0)
    first, second = sorted(set(state.observe(0).to_dict()["market"]), key=lambda c: c[-1])[:2]
    ways = [state.clone(), state.clone()]
    for way, cards in zip(ways, [(first, second), (second, first)], strict=True):
        for card in cards:
            way.apply_action(way.string_to_action(f"draw {card}"))
    assert ways[0].observation_string(1) == ways[1].observation_string(1)
    assert ways[0].information_state_string(1) != ways[1].information_state_string(1)


@pytest.mark.parametrize("name", games.names())
def test_openspiels_own_ismcts_bot_plays_a_whole_game_against_ours(name):
    game, chance = openspiel.load(name, 2, CUSTOM[name]), np.random.RandomState(1)
    searcher = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, chance), 1.0, 4)
    ours = openspiel.FiresideBot(fireside.make_bot("medium", seed=1))
    state = played(game, 0)
    while not state.is_terminal():
        state.apply_action((searcher, ours)[state.current_player()].step(state))
    assert [seat for seat in (0, 1) if state.returns()[seat] >= 0] == state.game.winners()


def test_an_illegal_action_says_which_rule_forbids_it():
    state = played(openspiel.load("roof"), 0)
    with pytest.raises(fireside.IllegalMove, match="draw"):
        state.apply_action(0)
    assert len(state.history()) == openspiel.SEED_BYTES


@pytest.mark.parametrize("name", games.names())
def test_openspiel_generates_a_playthrough_and_replays_it(name, tmp_path):
    rules = {"roast": {"preset": "little"}, "roof": {"tiles_per_symbol": 1}}[name]
    text = generate_playthrough.playthrough(str(openspiel.load(name, 2, rules)), None, seed=1)
    for line in ("IsTerminal() = True", "PrivateObservationString(1)", "Tensor(0).known"):
        assert line in text
    path = tmp_path / "playthrough.txt"
    path.write_text(text, encoding="utf-8")
    generate_playthrough.flags.FLAGS.mark_as_parsed()
    assert generate_playthrough.replay(str(path)) == (text, text)


@pytest.mark.parametrize("name", games.names())
def test_the_tensors_are_the_same_from_python_from_cpp_and_from_an_observation(name):
    game = openspiel.load(name, 3)
    state = played(game, 25, seed=3)
    for method, layout in [
        ("observation_tensor", game.layout),
        ("information_state_tensor", game.memory_layout),
    ]:
        ours, theirs = getattr(state, method), getattr(pyspiel.State, method)
        assert ours() == theirs(state) == ours(state.current_player())
        for player in range(3):
            assert ours(player) == theirs(state, player)
            assert ours(player) == layout.tensor(state.observe(player)).tolist()
        with pytest.raises(pyspiel.SpielError, match="0 to 2, not 3"):
            ours(3)


def test_the_legal_actions_are_the_same_from_python_and_from_cpp():
    state = openspiel.load("roast", 3).new_initial_state()
    while True:
        assert state.legal_actions() == pyspiel.State.legal_actions(state)
        for player in range(3):
            assert state.legal_actions(player) == pyspiel.State.legal_actions(state, player)
        if state.is_terminal():
            break
        state.apply_action(state.legal_actions()[-1])
