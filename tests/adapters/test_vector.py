import copy
import pickle

import numpy as np
import pytest
from gymnasium.wrappers.vector import DictInfoToList, FlattenObservation, RecordEpisodeStatistics

import fireside
from fireside import games
from fireside.adapters import pettingzoo, vector
from fireside.bots.levels import RandomBot

# Short games, so that each test sees several deals.
SHORT = {"roast": {"preset": "campout", "packs": 1}, "roof": {"tiles_per_symbol": 1}}


def any_legal(seen, random):
    return (seen["action_mask"] * (1 + random.random(seen["action_mask"].shape))).argmax(1)


def assert_same(seen, other):
    assert seen.keys() == other.keys()
    for part in seen:
        assert np.array_equal(seen[part], other[part]) and seen[part].dtype == other[part].dtype


def row(seen, number):
    return {part: rows[number] for part, rows in seen.items()}


@pytest.mark.parametrize(
    ("players", "rivals", "memory"),
    [(2, None, False), (4, None, True), (3, "medium", True), (2, "easy", False)],
)
@pytest.mark.parametrize("game", games.names())
def test_it_equals_the_one_game_environment_step_for_step(game, players, rivals, memory):
    many = vector.env(game, players, SHORT[game], num_envs=2, rivals=rivals, memory=memory)
    ones = [pettingzoo.env(game, players, SHORT[game], memory=memory) for _ in range(2)]
    bot, random, endings = rivals and fireside.make_bot(rivals, 0), np.random.default_rng(1), 0

    def await_rivals(one, seat):
        truth = one.unwrapped.game
        while bot and truth.to_act not in (seat, None):
            one.step(bot.choose(truth.observe(truth.to_act)).index)

    seen, infos = many.reset(seed=5)
    for number, one in enumerate(ones):
        one.reset(seed=5 + number)
        await_rivals(one, number)
    while endings < 3:
        agents = [one.agent_selection for one in ones]
        assert agents == [f"player_{seat}" for seat in infos["seat"]]
        for number, one in enumerate(ones):
            assert_same(row(seen, number), one.last()[0])
        actions = any_legal(seen, random)
        seen, rewards, over, cut_short, infos = many.step(actions)
        for number, (one, agent) in enumerate(zip(ones, agents, strict=True)):
            one.step(actions[number])
            await_rivals(one, number)
            told = (rewards[number], over[number], cut_short[number])
            assert told == (one.rewards[agent], one.terminations[agent], False)
            if over[number]:
                final = row(infos["final_info"], number)
                assert_same(infos["final_obs"][number], one.observe(agent))
                assert final["rewards"].tolist() == list(one.rewards.values())
                assert final["scores"].tolist() == [info["score"] for info in one.infos.values()]
                assert final["ending"] == one.infos[agent]["ending"]
                endings += 1
                one.reset()
                await_rivals(one, number)
    assert many.observation_space.contains(seen)


@pytest.mark.parametrize("memory", [False, True])
@pytest.mark.parametrize("game", games.names())
def test_games_that_differ_only_in_hidden_cards_give_equal_arrays(game, memory):
    env, other = (vector.env(game, 3, SHORT[game], num_envs=3, memory=memory) for _ in range(2))
    seen, infos = env.reset(seed=1)
    random, swapped = np.random.default_rng(1), 0
    for step in range(40):
        if step % 4 == 0:
            other.games = [each.observe(each.to_act).sample(step) for each in env.games]
            swapped += other.games[0].position()["hands"] != env.games[0].position()["hands"]
            twins, their_infos = other.observe()
            assert_same(twins, seen)
            assert np.array_equal(their_infos["seat"], infos["seat"])
        seen, *_, infos = env.step(any_legal(seen, random))
    assert swapped > 4


def test_gymnasiums_wrappers_read_its_episodes():
    env = DictInfoToList(RecordEpisodeStatistics(vector.env("roast", num_envs=4, rivals="random")))
    (seen, _), random, over = env.reset(seed=3), np.random.default_rng(1), np.zeros(1)
    while not over.any():
        seen, rewards, over, _, infos = env.step(any_legal(seen, random))
    number = over.argmax()
    assert infos[number]["episode"]["r"] == rewards[number]
    assert infos[number]["final_info"]["rewards"][number % 2] == rewards[number]


@pytest.mark.parametrize("rivals", [None, "medium"])
def test_dealing_at_the_next_step_plays_the_same_games(rivals):
    same, later = (
        vector.env("roast", num_envs=1, rivals=rivals, autoreset_mode=mode)
        for mode in ("SameStep", "NextStep")
    )
    (seen, _), random, endings = same.reset(seed=2), np.random.default_rng(1), 0
    later.reset(seed=2)
    while endings < 2:
        actions = any_legal(seen, random)
        seen, rewards, over, _, infos = same.step(actions)
        theirs, *told, _, their_infos = later.step(actions)
        assert told == [rewards, over]
        if over[0]:
            endings += 1
            assert_same(row(theirs, 0), infos["final_obs"][0])
            assert np.array_equal(their_infos["rewards"], infos["final_info"]["rewards"])
            theirs, *told, _, _ = later.step([-1])
            assert told == [0, False]
        assert_same(theirs, seen)
    # Gymnasium's observation wrappers take only this mode.
    assert FlattenObservation(later).reset()[0].shape == (1, 105 + 615)


def test_a_game_that_is_put_in_plays_by_its_own_rules():
    rules = {"burn_level": 2, "actions": 3}
    mixed, plain = (vector.env("roast", 2, r, num_envs=1, rivals="medium") for r in (None, rules))
    plain.reset(seed=4)
    game = plain.games[0]
    mixed.games = [twin := game.copy()]
    while not game.over:
        for env in (mixed, plain):
            env.step([0])
    assert twin.history() == game.history()


@pytest.mark.parametrize(
    ("others", "cause"),
    [
        (lambda: [fireside.new_game("roof", 3)], "another game, deck or number of players"),
        (lambda: [fireside.new_game("roast")], "game 0 must be a game with this environment's"),
        (lambda: [None], "game 0 must be a game"),
        (lambda: [fireside.new_game("roof")] * 2, "there must be 1 games, not 2"),
    ],
)
def test_games_that_do_not_fit_are_refused(others, cause):
    env = vector.env("roof", num_envs=1)
    env.games = others()
    for use in (env.observe, lambda: env.step([1])):
        with pytest.raises(fireside.InputError, match=cause):
            use()


def test_one_game_in_two_places_is_refused():
    env = vector.env("roof", num_envs=2)
    env.games = [fireside.new_game("roof", seed=1)] * 2
    with pytest.raises(fireside.InputError, match="copy"):
        env.step([1, 1])


def test_a_step_leaves_the_arrays_of_earlier_steps_alone():
    env = vector.env("roof", num_envs=2)
    seen, _ = env.reset(seed=[8, 3])
    kept = copy.deepcopy(seen)
    env.step([1, 1])
    assert_same(seen, kept)
    assert [game.start.seed for game in env.games] == [8, 3]


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_copy_carries_on_identically(duplicate):
    env = vector.env("roast", num_envs=2, rivals="medium", memory=True)
    (seen, _), random = env.reset(seed=1), np.random.default_rng(1)
    seen = env.step(any_legal(seen, random))[0]
    twin = duplicate(env)
    for _ in range(40):
        actions = any_legal(seen, random)
        seen = env.step(actions)[0]
        assert_same(twin.step(actions)[0], seen)


@pytest.mark.parametrize(
    ("actions", "cause"),
    [
        ([1, 0], "in game 1: a turn begins with drawing"),
        ([1, -1], "in game 1: the actions are 0 to 533, not -1"),
        (np.array([1, 2**64 - 1], np.uint64), "in game 1: the actions are 0 to 533"),
        ([1], "must be 2 whole numbers"),
        ([1.0, 1.0], "must be 2 whole numbers"),
        ([1, [1]], "must be 2 whole numbers"),
        (None, "must be 2 whole numbers"),
    ],
)
def test_one_bad_action_changes_no_game(actions, cause):
    env = vector.env("roof", num_envs=2)
    env.reset(seed=1)
    with pytest.raises(fireside.InputError, match=cause):
        env.step(actions)
    assert [game.move_count for game in env.games] == [0, 0]


def test_after_a_rival_fails_half_way_through_a_step_it_asks_for_a_reset():
    class Stubborn:
        def choose(self, observation):
            return "smore a"

    env = vector.env("roast", num_envs=1, rivals=Stubborn())
    env.reset(seed=1)
    with pytest.raises(fireside.IllegalMove, match="empty"):
        env.step([0])
    with pytest.raises(fireside.InputError, match="call reset"):
        env.step([0])


@pytest.mark.parametrize(
    ("use", "cause"),
    [
        (lambda: vector.env("roof", num_envs=0), "num_envs must be from 1 to 65,536"),
        (lambda: vector.env("roof", num_envs=10**9), "num_envs must be from 1 to 65,536"),
        (lambda: vector.env("roof", rivals="mediun"), "did you mean 'medium'"),
        (lambda: vector.env("roof", rivals=["easy"]), "a level, a bot or None"),
        (lambda: vector.env("roof", rivals=RandomBot), r"give RandomBot\(\)"),
        (lambda: vector.env("roof", autoreset_mode="Disabled"), "'SameStep' or 'NextStep'"),
        (lambda: vector.env("roof", num_envs=1).step([1]), "call reset"),
        (lambda: vector.env("roof", num_envs=2).reset(seed=[1]), "one seed, or 2, not 1"),
        (lambda: vector.env("roof", num_envs=2).reset(seed="7"), "whole number"),
        (lambda: vector.env("roof", num_envs=2).reset(options={"a": 1}), "no options"),
    ],
)
def test_a_mistake_is_named(use, cause):
    with pytest.raises(fireside.InputError, match=cause):
        use()
