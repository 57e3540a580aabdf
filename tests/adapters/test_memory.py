"""The tensor with memory, against the true game and against samples."""

import random

import numpy as np
import pytest

import fireside
from fireside import games
from fireside.adapters.tensor import Layout
from fireside.core.chance import seeded
from fireside.core.play.log import new_log
from fireside.core.play.places import DECK, hand

# Small decks, so that there are many reshuffles, thefts and blocks.
ROWDY = {
    "preset": "campout",
    "packs": 1,
    "fires_to_end": 10,
    "cards.raider": {"per_pack": 5, "effects": {"steal": 2}},
    "cards.picker": {"per_pack": 3, "effects": {"scrounge": 2}},
}
TABLES = [
    pytest.param("roof", 2, None, id="roof-2"),
    pytest.param("roof", 4, None, id="roof-4"),
    pytest.param("roast", 2, ROWDY, id="roast-2"),
    pytest.param("roast", 3, ROWDY, id="roast-3"),
]


def moments(name, players, rules, most=200, seed=1):
    game, chooser = fireside.new_game(name, players, seed, rules), random.Random(seed)
    while not game.over and game.move_count < most:
        yield game
        # By verb first, or nearly every move would be a swap.
        moves = game.legal_moves()
        verb = chooser.choice(sorted({move.text[:3] for move in moves}))
        game.play(chooser.choice([move for move in moves if move.text.startswith(verb)]))
    yield game


def planes_of(layout, game, seat):
    return layout.split(layout.tensors([game], [seat]))


def check(planes, game, seat):
    """Assert that all the planes say is true of this game."""
    rules = game.edition.rules
    counts = np.array(game._state.cards.counts).reshape(-1, rules.kinds)
    hands = counts[[hand((seat + step) % game.players) for step in range(1, game.players)]]
    assert (planes["known"] >= 0).all() and (planes["known"] <= hands).all()
    others = (hands - planes["known"]).sum(0)
    assert (planes["held"] >= 0).all() and (planes["held"] <= others).all()
    assert (planes["unseen"] == others + counts[DECK]).all()
    if len(rules.defences):
        assert (planes["defences"] >= hands[:, list(rules.defences)].sum(1)).all()


@pytest.mark.parametrize(("name", "players", "rules"), TABLES)
def test_all_that_it_says_is_true_of_the_game_and_of_every_sample(name, players, rules):
    layout, known = Layout(fireside.new_game(name, players, 0, rules), memory=True), 0
    for game in moments(name, players, rules):
        seat = game.move_count % players
        planes = planes_of(layout, game, seat)
        check(planes, game, seat)
        known += planes["known"].sum()
        if game.move_count % 25 == 0:
            check(planes, game.observe(seat).sample(game.move_count), seat)
    assert known > 0


@pytest.mark.parametrize(("name", "players", "rules"), TABLES)
def test_keeping_up_with_the_true_game_gives_what_an_observation_does(name, players, rules):
    example = fireside.new_game(name, players, 0, rules)
    plain, layout = Layout(example), Layout(example, memory=True)
    for game in moments(name, players, rules, seed=2):
        if game.move_count % 5 == 0 or game.over:
            seat = game.move_count // 5 % players
            tensor = layout.tensors([game], [seat])
            assert np.array_equal(tensor, layout.tensor(game.observe(seat)))
            assert np.array_equal(tensor[: plain.size], plain.tensors([game], [seat]))
            assert (tensor <= layout.high).all()


def test_a_card_from_the_market_is_known_and_one_from_the_deck_is_not():
    game = fireside.new_game("roof", 3, seed=1)
    layout, taken = Layout(game, memory=True), game.legal_moves()[-1]
    game.play(taken)
    card = game.edition.rules.keys.index(str(taken).removeprefix("draw "))
    assert np.argwhere(planes_of(layout, game, 1)["known"]).tolist() == [[1, card]]
    assert np.argwhere(planes_of(layout, game, 2)["known"]).tolist() == [[0, card]]
    game = game.rewound(0)
    game.play("draw deck")
    assert not planes_of(layout, game, 1)["known"].any()


@pytest.mark.parametrize("players", [2, 3])
def test_when_the_deck_runs_out_every_card_in_rivals_hands_is_named(players):
    layout = Layout(fireside.new_game("roof", players), memory=True)
    game = next(
        game
        for game in moments("roof", players, None, most=2000)
        if game.move_count and "reshuffle" in [e.kind for e in game.events(game.move_count - 1)]
    )
    planes = planes_of(layout, game, 0)
    assert planes["known"].sum() + planes["held"].sum() == planes["hand_sizes"][1:].sum() > 0
    assert planes["held"].any() == (players == 3)


def test_an_attack_that_gets_through_shows_that_there_is_no_defence():
    layout, shown = Layout(fireside.new_game("roast", 3, 0, ROWDY), memory=True), 0
    for game in moments("roast", 3, ROWDY):
        events = game.events(game.move_count - 1) if game.move_count else []
        for event in events:
            if event.kind == "steal" and events[-1] is event:
                victim = event.details["victim"]
                assert planes_of(layout, game, (victim - 1) % 3)["defences"][0] == 0
                shown += 1
    assert shown > 0


@pytest.mark.parametrize("memory", [False, True])
def test_kept_cards_that_a_position_starts_with_stay_secret(memory):
    position = fireside.new_game("roof", 2, seed=1).position()
    layout, tensors = Layout(fireside.new_game("roof"), memory), []
    for card in sorted(set(position["deck"]))[::7]:
        deck = list(position["deck"])
        deck.remove(card)
        game = fireside.from_position(position | {"deck": deck, "saved": [[], [card]]})
        tensors.append(layout.tensors([game], [0]))
    assert len(tensors) > 1 and all(np.array_equal(tensors[0], each) for each in tensors)


@pytest.mark.parametrize(("name", "players", "rules"), TABLES)
def test_a_search_gets_the_same_tensor_for_a_bare_imagined_state(name, players, rules):
    *_, game = moments(name, players, rules, most=30)
    layout, encoder = Layout(game, memory=True), games.hooks(game.box).encoder(game.edition)
    known = game.observe(game.to_act).knowledge
    root = known.card_count()
    for seed in range(2):
        twin = game.observe(known.seat).sample(seed)
        state, count = known.sampler().sample(seeded(f"sample {seed}")), root.branch()
        state.log = new_log()
        while not twin.over and twin.move_count < 45:
            move = twin.legal_moves()[0]
            twin.play(move)
            state.apply(move.index)
            count.catch_up(state.log)
            tensor = encoder.tensor(state, known.seat, count)
            assert list(tensor) == layout.tensors([twin], [known.seat]).tolist()


def test_a_layout_refuses_a_game_of_another_shape():
    layout = Layout(fireside.new_game("roast", 2))
    assert layout.tensor(fireside.new_game("roast", 2, 1, {"long_night": True}).observe(0)).any()
    for other in (fireside.new_game("roast", 3), fireside.new_game("roof")):
        for make in (layout.tensor, layout.mask):
            with pytest.raises(fireside.InputError, match="another game, deck or number of"):
                make(other.observe(0))


@pytest.mark.parametrize(
    ("use", "cause"),
    [
        (lambda layout: Layout("roast"), "a game from new_game"),
        (lambda layout: layout.tensor(fireside.new_game("roast")), "game.observe"),
        (lambda layout: layout.split(np.zeros((105, 2))), r"105 numbers, not the shape \(105, 2"),
        (
            lambda layout: layout.mask(
                fireside.new_game("roast", 2, 1, {"swap_limit": 4}).observe(0)
            ),
            "fewer actions",
        ),
    ],
)
def test_a_mistake_with_a_layout_is_named(use, cause):
    with pytest.raises(fireside.InputError, match=cause):
        use(Layout(fireside.new_game("roast")))


def test_a_layout_splits_a_list_as_openspiel_gives_it():
    game = fireside.new_game("roast", seed=1)
    layout = Layout(game, memory=True)
    assert layout.split(layout.listed(game, 1))["seat"].tolist() == [0, 1]
