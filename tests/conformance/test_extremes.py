"""Under any rules, samples and searches do a bounded amount of work. It is counted, not timed."""

import itertools
import math
from types import SimpleNamespace

import pytest

import fireside
from benchmarks.engine.extremes import extreme_game, moments
from fireside.bots.levels import search_for
from fireside.bots.search import Runner
from fireside.core.chance import seeded
from fireside.core.game import Game
from fireside.core.play import log as entries
from fireside.core.play.places import DISCARDS, hand
from fireside.core.secrets import meter
from fireside.core.secrets.memory import MATCHING_WORK, ROUTING_WORK
from fireside.table import thinking
from fireside.table.messages import MAX_GESTURE
from tests.conformance.tables import components, finished
from tests.conformance.test_samples import BROLLY, HAMMERS, check_past, roast, roof

MATCHING, ROUTING, GIST = range(3)
THIEVES = {"preset": "campout", "packs": 1, "fires_to_end": 10, "hand_size": 5} | {
    "cards.brolly.per_pack": 8,
    "cards.thief": {"extra": 12, "effects": {"steal": 2, "actions": 1}},
}


def memory_of(observation, dealer):
    memory = observation.knowledge.memory()
    memory.given_up = dealer
    return memory


def check_whole(observation, memory, seed="any"):
    state = memory.imagine(seeded(seed))
    sample = Game(observation.knowledge.edition, state, memory.imagined_log(), None)
    assert sample.observe(observation.seat) == observation
    check_past(sample)


def check_gist(game, seat):
    """The same cards, looking the same, with none that the seat's own count rules out."""
    known = game.observe(seat).knowledge
    state = memory_of(game.observe(seat), GIST).imagine(seeded("any"))
    assert components(game.edition.write_position(state)) == components(game.position())
    assert list(state.cards.sizes) == list(known.state.cards.sizes)
    assert min(state.cards.counts) >= 0
    undefended = set()
    for entry in known.log.entries:
        if entries.kind_of(entry) == entries.UNDEFENDED:
            undefended.add(hand(entries.seat_of(entry)))
        elif entries.kind_of(entry) in (entries.SHOWN, entries.SLIPPED):
            undefended.discard(entries.target_of(entry))
    for place, card in itertools.product(undefended, game.edition.rules.defences):
        assert state.cards.count(place, card) == 0
    for place in [DISCARDS] + ([] if seat is None else [hand(seat)]):
        assert list(state.cards.sorted_at(place)) == list(known.state.cards.sorted_at(place))


def check_extreme(seed, moves, dealer):
    *_, game = moments(extreme_game(seed), seed, moves)
    seat = [None, 0, 1][seed % 3]
    memory = memory_of(game.observe(seat), dealer)
    check_whole(game.observe(seat), memory)
    assert memory.meter.spent < MATCHING_WORK + ROUTING_WORK
    check_gist(game, seat)


# Each effect comes up in three of these.
@pytest.mark.parametrize("seed", range(48))
def test_at_the_extremes_a_sample_has_a_possible_past(seed):
    check_extreme(seed, 150, ROUTING)


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(48, 60))
def test_so_does_one_late_in_a_long_game(seed):
    check_extreme(seed, 2000, MATCHING)


def test_twelve_packs_and_ten_fires_are_followed_from_the_deal_at_a_cost_to_the_search():
    game = fireside.new_game("roast", 4, 1, {"packs": 12, "fires_to_end": 10})
    *_, game = moments(game, 1, 1299)
    search = search_for(game.observe(0), 1)
    search.best(500, math.inf)
    assert search.work < 500 <= search.spent()
    for seed in "012":
        check_whole(game.observe(0), search.memory, seed)
    assert search.memory.meter.spent < MATCHING_WORK + ROUTING_WORK


@pytest.mark.parametrize("seed", range(4, 8))
def test_among_thieves_no_defence_is_put_where_there_was_none(seed):
    for game in moments(fireside.new_game("roast", 3 + seed % 2, seed, THIEVES), seed, 400):
        if game.move_count % 60 == 0:
            memory = game.observe(0).knowledge.memory()
            memory.most_work = [MATCHING_WORK // 10, *memory.most_work[1:]]
            check_whole(game.observe(0), memory)
            check_gist(game, 0)


def test_a_dealer_that_runs_out_of_work_hands_over_to_the_next():
    observation = finished(fireside.new_game("roast", 3, 4, THIEVES)).observe(0)
    memory = observation.knowledge.memory()
    memory.most_work = [0, *memory.most_work[1:]]
    check_whole(observation, memory)
    assert memory.given_up == ROUTING


def test_a_sample_with_no_past_still_fits_the_table():
    observation = finished(fireside.new_game("roast", 3, 4, THIEVES)).observe(0)
    memory = observation.knowledge.memory()
    memory.most_work = [0, 0, memory.most_work[GIST]]
    known, state = observation.knowledge, memory.imagine(seeded("any"))
    assert memory.imagined_log() is None
    sample = Game(known.edition, state, known.log_from(state), None)
    assert sample.move_count == 0
    assert sample.observe(0).to_dict() == observation.to_dict()
    check_past(sample)


def hands(game, holder, seen_by, dealer):
    memory, rules = memory_of(game.observe(seen_by), dealer), game.edition.rules
    worlds = (memory.imagine(seeded(str(seed))) for seed in range(60))
    return {tuple(world.cards.keys_at(hand(holder), rules)) for world in worlds}


@pytest.mark.parametrize("dealer", [ROUTING, GIST], ids=["routing", "gist"])
def test_the_later_dealers_remember_too_and_vary_the_rest(dealer):
    game = roof([[], []], HAMMERS, moves=["draw arrow6", "draw deck"])
    assert hands(game, 0, 1, dealer) == {(card, "arrow6") for card in HAMMERS[1:]}

    logs = ["logs1", "logs3", "logs4", "logs5"]
    game = roof([["drop6"], []], ["drop1"], logs, moves=["draw deck", "draw deck"])
    assert hands(game, 0, 1, dealer) == {("drop1", "drop6", card) for card in logs}

    moves = ["draw deck", "draw deck", "line e6 g6", "discard drop1"]
    game = roof([["drop1", "wheel2", "bricks1"], []], [*HAMMERS, "wheel3"], moves=moves)
    for held in hands(game, 0, 1, dealer):
        assert "bricks1" in held and {"wheel2", "wheel3"} & set(held)

    dealt = [["bandit", "mallow"], ["gram", "zippy"]]
    game = roast(dealt, ["brolly"] * 3 + ["blaze"], moves=["use bandit 1"], **BROLLY)
    assert not any("brolly" in held for held in hands(game, 1, 0, dealer))
    game.play("end")
    game.play(f"swap {game.position()['hands'][1][0]}")
    assert ("brolly",) in hands(game, 1, 0, dealer)


@pytest.mark.parametrize("looks", [0, 1, 2, 5, 9])
def test_a_deadline_stops_a_search_within_a_world_and_favours_no_move(monkeypatch, looks):
    game, clock = fireside.new_game("roast", 8, 1), itertools.count(1)
    search = search_for(game.observe(0), 1)
    runners = [Runner(move.index, 0.0) for move in game.legal_moves()[:6]]
    monkeypatch.setattr(meter.time, "monotonic", lambda: float(next(clock)))
    finished_in_time = search.run(runners, 1, float(looks))
    monkeypatch.undo()
    assert not finished_in_time
    assert next(clock) == looks + 2
    assert not any(runner.results for runner in runners)


def test_an_endless_turn_is_played_in_gestures_of_a_bounded_length(monkeypatch):
    rules = {"cards.zippy": {"extra": 100, "effects": {"actions": 2}}}
    game = roast([["zippy"] * 100, ["gram"]], ["mallow"], **rules)
    bot = SimpleNamespace(choose=lambda observation: "use zippy")
    monkeypatch.setattr(thinking, "make_bot", lambda *args, **options: bot)
    assert len(thinking.bot_gesture(game, "medium", 1, math.inf)) == MAX_GESTURE
    assert len(thinking.bot_gesture(game, "medium", 1, -1)) == 1
