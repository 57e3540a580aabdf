"""Sampled worlds respect all that a seat has seen, and nothing that it has not."""

import json
import random
from collections import Counter

import pytest

import fireside
from fireside.core.chance import seeded
from fireside.core.play import log as entries
from fireside.core.play.places import DECK, DISCARDS, hand
from tests.conformance.tables import components, every_table, every_variant, some_moments

SEEDS = range(60)


def check_past(sample):
    """Follow every card through the sample's imagined past: none leaves a place it is not in."""
    state, cards = sample._state, sample.edition.rules.keys
    in_play = components(sample.position())
    places = {DECK: Counter({card: in_play[name] for card, name in enumerate(cards)})}
    for entry in sample._log.entries:
        if entries.kind_of(entry) == entries.RESHUFFLE:
            assert not +places[DECK]
            places[DECK] = places.pop(DISCARDS)
        elif entries.kind_of(entry) == entries.UNDEFENDED:
            held = places.get(hand(entries.seat_of(entry)), Counter())
            assert not any(held[card] for card in sample.edition.rules.defences)
        elif entries.kind_of(entry) in (entries.SHOWN, entries.SLIPPED):
            card, source = entries.card_of(entry), places[entries.source_of(entry)]
            assert source[card] > 0
            source[card] -= 1
            places.setdefault(entries.target_of(entry), Counter())[card] += 1
    for place, held in places.items():
        assert sorted(held.elements()) == list(state.cards.sorted_at(place))


def check_samples(game, every):
    for _ in some_moments(game, every):
        seat = [None, *range(game.players)][game.move_count // every % (game.players + 1)]
        observation = game.observe(seat)
        sample = observation.sample(game.move_count)
        assert sample.observe(seat) == observation
        assert components(sample.position()) == components(game.position())
        assert fireside.from_position(sample.position()).legal_moves() == sample.legal_moves()
        check_past(sample)


@every_table
def test_a_sample_looks_the_same_to_the_seat_and_has_a_possible_past(name, players):
    check_samples(fireside.new_game(name, players, seed=1), every=11)


@every_variant
def test_so_does_a_sample_after_many_thefts_and_reshuffles(name, rules):
    check_samples(fireside.new_game(name, 4, seed=2, rules=rules), every=7)


def first_moment(name, phase):
    """Only cards from the deck are secret, so nobody here takes from the market."""
    for seed in range(20):
        game, dice = fireside.new_game(name, 3, seed), random.Random(seed)
        while not game.over:
            view = game.observe(game.to_act).to_dict()
            if view["phase"] == phase and min(view["hand_sizes"]) >= 4:
                return game
            moves = view["legal_moves"]
            game.play("draw deck" if "draw deck" in moves else dice.choice(moves))
    raise AssertionError(f"no game reached the phase {phase}")


@pytest.mark.parametrize(
    ("name", "phase"),
    [("roast", "act"), ("roast", "feed")]
    + [
        ("roof", phase)
        for phase in ("draw", "line", "discard", "keep", "earn", "carry", "chain", "hand_limit")
    ],
)
def test_in_every_phase_samples_vary_and_do_not_return_the_real_hands(name, phase):
    game = first_moment(name, phase)
    for seat in range(3):
        samples = [game.observe(seat).sample(seed) for seed in range(12)]
        positions = [sample.position() for sample in samples]
        assert len({json.dumps(position["hands"]) for position in positions}) >= 4
        assert sum(position["hands"] == game.position()["hands"] for position in positions) <= 3
        assert all(sample.legal_moves() for sample in samples)
        assert all(components(position) == components(game.position()) for position in positions)


def roof(hands, deck, discards=(), moves=()):
    game = fireside.from_position(
        {
            "game": "roof",
            "players": len(hands),
            "turn": 0,
            "house": {"f6": ["drop", "logs"], "g6": ["wheel", "arrow"], "f7": [], "g7": ["drop"]},
            "yard": {"e6": "bricks"},
            "deck": deck,
            "market": ["arrow6", "wheel1", "logs2", "bricks5"],
            "discards": list(discards),
            "hands": hands,
            "saved": [[] for _ in hands],
        }
    )
    for move in moves:
        game.play(move)
    return game


def roast(hands, deck, discards=(), moves=(), **rules):
    game = fireside.from_position(
        {
            "game": "roast",
            "players": len(hands),
            "turn": 0,
            "deck": deck,
            "discards": list(discards),
            "hands": hands,
            "sticks": [[None, None] for _ in hands],
            "scores": [0 for _ in hands],
            "fires": 0,
            "rules": {"hand_size": 1, "actions": 5, **rules},
        }
    )
    for move in moves:
        game.play(move)
    return game


def worlds(game, seat):
    return [game.observe(seat).sample(seed).position() for seed in SEEDS]


def hands_of(game, holder, seen_by):
    return {tuple(world["hands"][holder]) for world in worlds(game, seen_by)}


HAMMERS = [f"hammers{value}" for value in (1, 2, 3, 4, 5, 6)]


def test_a_card_taken_from_the_market_is_remembered():
    game = roof([[], []], HAMMERS, moves=["draw arrow6", "draw deck"])
    assert hands_of(game, 0, seen_by=1) == {(card, "arrow6") for card in HAMMERS[1:]}


def test_a_player_in_mid_line_holds_the_symbols_that_it_needs():
    moves = ["draw deck", "draw deck", "line e6 g6", "discard drop1"]
    game = roof([["drop1", "wheel2", "bricks1"], []], [*HAMMERS, "wheel3"], moves=moves)
    hands = hands_of(game, 0, seen_by=1)
    assert all("bricks1" in hand and {"wheel2", "wheel3"} & set(hand) for hand in hands)
    assert any("wheel2" not in hand for hand in hands)


def test_cards_shown_in_a_line_stay_in_their_kept_pile():
    moves = ["draw deck", "draw deck", "line e6 g6", "discard drop1", "discard wheel2"]
    game = roof([["drop1", "wheel2", "bricks4"], []], HAMMERS, moves=[*moves, "keep bricks4"])
    assert all(world["saved"] == [["bricks4"], []] for world in worlds(game, 1))


def test_kept_piles_in_a_position_are_unknown_even_to_their_owner():
    position = roof([[], []], HAMMERS).position() | {"saved": [["drop6"], []]}
    piles = {world["saved"][0][0] for world in worlds(fireside.from_position(position), 0)}
    assert piles == {"drop6", *HAMMERS}


def test_what_went_into_a_reshuffle_is_remembered():
    logs = ["logs1", "logs3", "logs4", "logs5"]
    game = roof([["drop6"], []], ["drop1"], logs, moves=["draw deck", "draw deck"])
    assert hands_of(game, 0, seen_by=1) == {("drop1", "drop6", card) for card in logs}


def test_buried_tiles_vary_and_the_tops_do_not():
    houses = {json.dumps(world["house"]["f6"]) for world in worlds(roof([[], []], HAMMERS), 0)}
    assert houses == {'["drop", "logs"]', '["drop", "arrow"]'}


def test_a_scrounged_card_is_remembered():
    game = roast([["scrounger"], ["mallow"]], ["zippy"], ["gram"], ["use scrounger gram"])
    assert hands_of(game, 0, seen_by=1) == {("gram",)}


def test_the_victim_remembers_a_stolen_card_and_a_bystander_does_not():
    game = roast([["bandit"], ["gram"], ["mallow"]], ["zippy", "blaze"], moves=["use bandit 1"])
    assert hands_of(game, 0, seen_by=1) == {("gram",)}
    assert hands_of(game, 0, seen_by=2) == {("gram",), ("zippy",), ("blaze",)}


def test_a_known_card_may_have_been_the_one_stolen_until_it_is_shown():
    hands = [["scrounger", "mallow"], ["bandit"], ["blaze"]]
    game = roast(hands, ["zippy"], ["gram"], ["use scrounger gram", "end", "use bandit 0"])
    holders = {
        next(seat for seat, hand in enumerate(world["hands"]) if "gram" in hand)
        for world in worlds(game, 2)
    }
    assert holders == {0, 1}
    (stolen,) = game.position()["hands"][1]
    game.play(f"swap {stolen}")
    assert all(("gram" in hand) == (stolen != "gram") for hand in hands_of(game, 0, seen_by=2))


BROLLY = {"cards.brolly": {"per_pack": 2, "effects": {"block": True}}}


def test_a_hand_that_let_an_attack_through_holds_no_defence_until_it_draws():
    hands = [["bandit", "mallow"], ["gram", "zippy"]]
    game = roast(hands, ["brolly"] * 3 + ["blaze"], moves=["use bandit 1"], **BROLLY)
    assert not any("brolly" in held for held in hands_of(game, 1, seen_by=0))
    game.play("end")
    game.play(f"swap {game.position()['hands'][1][0]}")
    assert ("brolly",) in hands_of(game, 1, seen_by=0)


def test_events_are_never_in_a_sampled_hand():
    game = roast([["mallow"], ["gram"]], ["bears", "fire", "bears", "zippy"])
    assert hands_of(game, 1, seen_by=0) == {("gram",), ("zippy",)}


@pytest.mark.parametrize("long_night", [True, False])
def test_on_a_long_night_the_fires_stay_in_the_starting_decks_bottom_half(long_night):
    game = fireside.new_game("roast", 2, seed=5, rules={"long_night": long_night})
    half = len(game.position()["deck"]) // 2
    for _ in range(8):
        game.play(next(move for move in game.legal_moves() if str(move).startswith("swap")))
    heights = [
        height
        for world in worlds(game, 0)
        for height, card in enumerate(reversed(world["deck"]))
        if card == "fire"
    ]
    assert (max(heights) < half) == long_night
    assert min(heights) < 5
    assert max(heights) > half - 5


def test_an_unseen_card_is_as_likely_as_its_share_of_those_unseen():
    game = roast([["mallow"], ["gram"]], ["mallow"] * 3)
    observation = game.observe(0)
    grams = sum(observation.sample(n).position()["hands"][1] == ["gram"] for n in range(800))
    assert 160 < grams < 240


def test_a_samples_own_future_shuffles_differ_from_seed_to_seed():
    observation = roof([[], []], ["drop1"], HAMMERS).observe(0)
    decks = set()
    for seed in range(5):
        sample = observation.sample(seed)
        sample.play("draw deck")
        decks.add(tuple(sample.position()["deck"]))
    assert len(decks) == 5


def test_a_sample_cannot_be_saved_because_no_seed_leads_to_it():
    with pytest.raises(fireside.SavedGameError, match="position"):
        fireside.dump_game(fireside.new_game("roof").observe(0).sample(1))


def test_sampling_stays_short_when_cards_are_drawn_unseen_through_many_reshuffles():
    game, dice = fireside.new_game("roof", 3, seed=2), random.Random(2)
    while not game.over:
        moves = game.legal_moves()
        passing = str(moves[-1]) == "end" and dice.random() < 0.8
        game.play(
            moves[0] if str(moves[0]) == "draw deck" else "end" if passing else dice.choice(moves)
        )
        if game.move_count % 100 == 0:
            sampler = game.observe(None).knowledge.sampler()
            sampler.sample(seeded("any"))
            assert sampler.sampled_log() is not None
            assert sampler.meter.spent < 1_000 * game.move_count
    assert sum(event.kind == "reshuffle" for event in game.events()) >= 10


def test_after_a_great_many_thefts_a_sample_has_no_past_but_fits_the_table():
    rules = {"cards.bandit": {"per_pack": 40, "effects": {"steal": 5}}}
    game = fireside.new_game("roast", 3, seed=1, rules=rules | {"long_night": True})
    while not game.over:
        moves = game.legal_moves()
        game.play(next((move for move in moves if "use bandit" in str(move)), moves[-2]))
    observation = game.observe(None)
    assert sum(len(event.cards) for event in observation.events() if event.kind == "steal") > 120
    sample = observation.sample(1)
    assert sample.move_count == 0
    assert sample.observe(None).to_dict() == observation.to_dict()
    check_past(sample)
