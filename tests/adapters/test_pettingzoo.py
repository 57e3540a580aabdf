import copy
import pickle
import random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import fireside
from fireside import games
from fireside.adapters.pettingzoo import env
from tests.adapters.cases import CUSTOM, TABLES

# PettingZoo's own advice, which does not apply to an environment with masks.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


def play_on(environment, steps, seed=0):
    """Play at random, and return everything that the agents were told."""
    chooser, told = random.Random(seed), []
    for agent in environment.agent_iter(steps):
        seen, reward, over, _, info = environment.last()
        legal = np.flatnonzero(seen["action_mask"]).tolist()
        told.append((agent, seen["observation"].tolist(), legal, reward, over, info))
        environment.step(None if over else chooser.choice(legal))
    return told


@pytest.mark.parametrize(("game", "players", "rules"), TABLES)
def test_it_passes_pettingzoos_api_test_and_seed_test(game, players, rules):
    api_test(env(game, players=players, rules=rules), num_cycles=300 // players)
    seed_test(lambda: env(game, players=players, rules=rules), num_cycles=10)


@pytest.mark.parametrize("game", games.names())
def test_every_number_of_players_has_an_environment(game):
    for players in games.find(game).player_counts:
        environment = env(game, players=players)
        environment.reset(seed=players)
        assert environment.agents == [f"player_{seat}" for seat in range(players)]
        for agent in environment.agents:
            assert environment.observation_space(agent).contains(environment.observe(agent))


@pytest.mark.parametrize("game", games.names())
def test_an_episode_is_the_librarys_game_for_the_same_seed(game):
    environment, twin, chooser = env(game, 3), fireside.new_game(game, 3, seed=5), random.Random(1)
    environment.reset(seed=5)
    moves = environment.unwrapped.moves
    while not twin.over:
        assert environment.agent_selection == f"player_{twin.to_act}"
        assert not any(environment.rewards.values())
        offered = np.flatnonzero(environment.last()[0]["action_mask"])
        assert {moves[action] for action in offered} == set(twin.legal_moves())
        move = chooser.choice(twin.legal_moves())
        twin.play(move)
        environment.step(move.index)
    rewards = list(environment.rewards.values())
    assert [seat for seat in range(3) if rewards[seat] == max(rewards)] == twin.winners()
    assert sum(rewards) == pytest.approx(0)
    assert [info["score"] for info in environment.infos.values()] == twin.scores()


@pytest.mark.parametrize("game", games.names())
def test_swapping_unseen_cards_changes_neither_tensor_nor_mask(game):
    environment, other = env(game, 3), env(game, 3)
    environment.reset(seed=2)
    other.reset(seed=3)
    swapped = 0
    for step in range(45):
        truth, agent = environment.unwrapped.game, f"player_{step % 3}"
        other.unwrapped.game = truth.observe(step % 3).sample(step)
        swapped += other.unwrapped.game.position()["hands"] != truth.position()["hands"]
        for part in ("observation", "action_mask"):
            assert np.array_equal(environment.observe(agent)[part], other.observe(agent)[part])
        play_on(environment, 1, seed=step)
    assert swapped > 10


def test_a_rivals_card_is_in_their_tensor_and_nobody_elses():
    position = fireside.new_game("roast", 2, seed=1).position()
    changed = copy.deepcopy(position)
    held, deck = changed["hands"][1], changed["deck"]
    place = next(i for i, card in enumerate(deck) if card not in (*held, "bears", "fire"))
    held[0], deck[place] = deck[place], held[0]
    environment = env("roast")
    environment.reset()
    tensors = []
    for each in (position, changed):
        environment.unwrapped.game = fireside.from_position(each)
        tensors.append([environment.observe(a)["observation"].tolist() for a in environment.agents])
    assert tensors[0][0] == tensors[1][0]
    assert tensors[0][1] != tensors[1][1]


def test_only_the_agent_to_act_has_actions_in_its_mask():
    environment = env("roast", 3)
    environment.reset(seed=1)
    offered = [environment.observe(agent)["action_mask"].any() for agent in environment.agents]
    assert offered == [True, False, False]


def test_custom_rules_survive_a_reset_and_the_loss_of_their_file(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text("hand_size = 4\n[cards.spark]\nper_pack = 3\neffects = { heat = 1 }\n")
    environment = env("roast", players=2, rules=path)
    path.unlink()
    for seed in (1, None, 2):
        environment.reset(seed=seed)
        planes = environment.unwrapped.layout.split(environment.last()[0]["observation"])
        assert planes["hand_sizes"].tolist() == [4, 4]
        assert environment.unwrapped.game.rules["cards"]["spark"]["per_pack"] == 3


def test_resets_with_no_seed_deal_new_games_that_follow_from_the_last_seed():
    def deals():
        environment = env("roof")
        environment.reset(seed=9)
        for _ in range(3):
            environment.reset()
            yield tuple(environment.unwrapped.game.position()["deck"])

    assert list(deals()) == list(deals())
    assert len(set(deals())) == 3


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
@pytest.mark.parametrize("game", games.names())
def test_a_copy_taken_mid_turn_carries_on_identically(game, duplicate):
    environment = env(game, 2, CUSTOM[game])
    environment.reset(seed=4)
    play_on(environment, 7)
    while environment.unwrapped.game.events()[-1].kind in ("turn", "draw"):
        play_on(environment, 1, seed=environment.unwrapped.game.move_count)
    assert not environment.unwrapped.game.over
    twin = duplicate(environment)
    assert play_on(twin, 60) == play_on(environment, 60)


@pytest.mark.parametrize("action", [0, -1, 10**6, None, 1.0])
def test_an_action_that_is_not_on_offer_is_refused_and_changes_nothing(action):
    environment = env("roof")
    environment.reset(seed=1)
    with pytest.raises(fireside.InputError):
        environment.step(action)
    assert environment.unwrapped.game.move_count == 0


def test_an_unknown_agent_is_named():
    environment = env("roof")
    environment.reset(seed=1)
    with pytest.raises(fireside.InputError, match="player_0 to player_1, not 'player_2'"):
        environment.observe("player_2")


def test_a_wrapper_may_set_the_environments_attributes():
    environment = env("roof")
    environment.reset(seed=1)
    environment.truncations = dict.fromkeys(environment.agents, True)
    assert environment.last()[3]


def test_rendering_shows_only_what_a_spectator_sees():
    environment = env("roast", render_mode="ansi")
    environment.reset(seed=1)
    assert "hand: null" in environment.render()
    assert "hand_sizes: [7, 7]" in environment.render()


@pytest.mark.parametrize(
    "use",
    [lambda it: it.agents, lambda it: it.rewards, lambda it: it.last(), lambda it: it.step(1)],
)
def test_using_it_before_a_reset_is_refused(use):
    with pytest.raises((AttributeError, AssertionError), match="reset"):
        use(env("roof"))
