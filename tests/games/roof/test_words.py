"""What players are told: refusals, events and their sentences."""

import pytest

from tests.games.moves import last_events, play, refusal, told
from tests.games.roof.table import carrying, drawn, rings, table

TURN = [
    ("draw arrow6", ["Ann took arrow 6 from the market."]),
    ("draw deck", ["Ann drew a card from the deck."]),
    ("line e6 g6", ["Ann played a line of 3, from e6 to g6."]),
    ("discard drop1", ["Ann discarded drop 1."]),
    ("discard wheel2", ["Ann discarded wheel 2."]),
    ("keep bricks4", ["Ann kept bricks 4."]),
    ("carry f6 e7", ["Ann carried the drop from f6 to e7.", "That uncovered logs on f6."]),
    ("line e7 f7", ["Ann chained a line of 2, from e7 to f7."]),
    ("discard drop2", ["Ann discarded drop 2."]),
    ("discard arrow6", ["Ann discarded arrow 6."]),
    ("draw logs2", ["Ann took logs 2 from the market, for the chain."]),
    ("carry f7 h7", ["Ann carried the arrow from f7 to h7.", "That uncovered drop on f7."]),
    ("end", []),
]


def after(moves):
    game = table("bricks4 drop1 drop2 wheel2 logs1", yard={"e6": "bricks"})
    return play(game, *(move for move, _ in TURN[:moves]))


@pytest.mark.parametrize(
    ("moves", "move", "reason"),
    [
        (0, "end", "a turn begins with drawing: take 2 cards first"),
        (0, "draw drop6", "drop 6 is not in the market"),
        (0, "draw log2", "there is no card 'log2' (did you mean 'logs2'?)"),
        (1, "draw logs2", "your market cards may add up to 7 at most, and this would make 8"),
        (2, "draw deck", "you have no draws left this turn"),
        (2, "line f6 g7", "a line must be straight, along one row or one column"),
        (2, "line f6 f6", "a line needs at least two tiles"),
        (2, "line e6 e7", "a line must run along one of the House's own rows or columns"),
        (2, "line e5 e6", "e5 is in a corner, and tiles lie only in line with the House"),
        (2, "line f6 m6", "there is no space 'm6': they run from a to l, and 1 to 12"),
        (2, "line f6 h6", "there is no tile on h6"),
        (2, "line f6", "write it like this: line e6 h6"),
        (2, "carry f6 e7", "a tile is carried only after a line"),
        (2, "keep drop1", "cards are kept only from a line"),
        (3, "keep bricks4", "first discard 2 of the line's cards"),
        (3, "discard drop6", "you do not hold drop 6"),
        (4, "discard drop2", "drop 2 matches none of the line's remaining tiles"),
        (5, "discard bricks4", "first keep the rest of the line's cards"),
        (6, "end", "first carry one of the line's House tiles to the Yard"),
        (6, "carry f7 e7", "the tile must be one of your line's, and f7 is not"),
        (6, "carry f6 e6", "there is already a tile on e6"),
        (6, "carry f6 d6", "ring 1 must be full before a tile goes further out"),
        (6, "carry e6 e7", "a tile is carried out of the House, and e6 is in the Yard"),
        (6, "carry f6 g6", "a tile is carried into the Yard, and g6 is in the House"),
        (10, "carry f7 h7", "first draw the card that your chain earned"),
    ],
)
def test_a_refusal_says_which_rule_forbids_the_move(moves, move, reason):
    assert refusal(after(moves), move) == reason


def test_a_refused_line_says_which_cards_are_missing():
    assert refusal(drawn("drop1", yard={"e6": "drop"}), "line e6 g6") == (
        "a line needs a matching card for each tile, and you are short of drop ×1 and wheel ×1"
    )


def test_a_refused_line_names_the_gap_or_the_want_of_a_house_tile():
    game = drawn(house={"f6": ""}, yard=rings(1, d6="drop"))
    assert refusal(game, "line e6 g6") == "a line cannot cross the emptied stack on f6"
    assert refusal(game, "line d6 e6") == "a turn's first line must include a tile in the House"


def test_a_refused_chain_says_where_it_must_start():
    assert refusal(after(7), "line f6 f7") == (
        "a chain starts at the tile just carried, on e7, and runs toward the House"
    )


def test_after_a_chain_in_the_yard_the_refusal_says_that_the_turn_is_done():
    game = play(carrying("drop2 bricks1", yard=rings(1, e6="bricks")), "carry f6 d6", "line d6 e6")
    play(game, "discard drop2", "discard bricks1", "draw deck")
    assert refusal(game, "line f6 g6") == (
        "that chain had no House tile, so all that is left is to end the turn"
    )


def test_a_refused_draw_names_an_empty_deck_or_the_source_already_chosen():
    assert refusal(table(deck=""), "draw deck") == "the deck is empty"
    assert refusal(play(table(rules={"mixed_draws": False}), "draw deck"), "draw logs2") == (
        "a turn's draws all come from one place, and you chose the deck"
    )


def test_a_hand_over_the_limit_is_told_to_discard():
    game = play(drawn(rules={"hand_limit": 1}), "end")
    assert refusal(game, "end") == "first discard down to the hand limit of 1"
    assert told(play(game, "discard hammers1"), 1) == [
        "Ann discarded hammers 1, being over the hand limit."
    ]


def test_no_refusal_depends_on_a_secret():
    games = [
        drawn("drop1", rival, saved=[kept], house={"f6": f"drop {under}"})
        for rival, kept, under in [("logs3", "drop6", "logs"), ("drop6", "logs3", "arrow")]
    ]
    illegal = [move for move in games[0].all_moves() if move not in games[0].legal_moves()]
    reasons = [[game.observe(0).why_not(move) for move in illegal] for game in games]
    assert reasons[0] == reasons[1]
    assert all(reasons[0])


def test_a_rival_is_told_a_whole_turn_in_plain_words():
    game = after(0)
    assert [(move, told(play(game, move), 1)) for move, _ in TURN] == TURN


def test_only_the_drawer_is_told_which_card_came_from_the_deck():
    game = play(table(), "draw deck")
    assert told(game, 0) == ["You drew hammers 1 from the deck."]
    assert [last_events(game, seat)[0].cards for seat in (1, None)] == [(None,), (None,)]


def test_a_small_new_deck_and_the_last_turn_are_told():
    assert told(play(table(deck="drop1", discards="drop2 drop3"), "draw deck"), 1)[1:] == [
        "The discards became a new deck of 2 cards.",
        "The cards have run out, so this turn is the last.",
    ]


def test_a_skipped_draw_is_told():
    game = play(table(deck="", market="arrow6 logs2"), "draw arrow6")
    assert told(game, 0)[-1] == "You had nothing to draw."


def test_an_event_holds_what_an_interface_needs_to_animate_it():
    assert last_events(after(3), None)[0].details == {"cells": ["e6", "f6", "g6"], "chain": False}
    assert [event.details for event in last_events(after(7), None)] == [
        {"stack": "f6", "space": "e7", "tile": "drop"},
        {"stack": "f6", "tile": "logs"},
    ]


def test_an_event_says_whether_it_revealed_something():
    revealing = [any(event.reveals for event in last_events(after(n), 0)) for n in range(1, 8)]
    assert revealing == [True, True, False, False, False, False, True]
