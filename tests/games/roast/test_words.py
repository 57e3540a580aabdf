"""What players are told: refusals, events and their sentences."""

import pytest

from tests.games.moves import last_events, play, refusal, told
from tests.games.roast.table import stick, table

STICKS = {"0a": stick(0), "1a": stick(1), "1b": stick(0), "2a": stick(3)}
HAND = "bandit blaze clumsy frosty scrounger trickster gram"


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("smore a", "those mallows need a turn on the fire first"),
        ("smore b", "your stick b is empty"),
        ("smore c", "write smore a or smore b"),
        ("roast gram", "only mallows go on a stick"),
        ("roast bandit blaze clumsy frosty", "a stick holds 3 mallows at most"),
        ("roast blaze blaze mallow", "you are short of one Blaze card and one Mallow card"),
        ("swap bandit blaze clumsy frosty", "you can swap 3 cards at most"),
        ("swap chocolate", "you are short of one Chocolate card"),
        ("swap fire", "Fire Burns Low is an event, and is never held in a hand"),
        ("swap", "name the cards, as in: swap mallow mallow"),
        ("use gram", "Gram has no effect to use"),
        ("use zippy", "you are short of one Zippy card"),
        ("use bandit 0", "Bandit works only on a rival"),
        ("use bandit 1", "that player has no cards to take"),
        ("use bandit 2", "that player is guarded until their next turn"),
        ("use bandit 3", "write it like this, with a seat from 0 to 2: use bandit 2"),
        ("use blaze 0b", "that stick is empty"),
        ("use blaze 1b", "Blaze needs a stick that has had a turn on the fire"),
        ("use frosty 1a", "Frosty needs a stick at level 2 or more"),
        ("use clumsy 0a", "Clumsy works only on a rival"),
        ("use scrounger gram", "there is no Gram in the discards"),
        ("use trickster a 1a", "the stick that you give must be at level 1 or more"),
        ("feed gram", "no bears are waiting to be fed"),
        ("rost mallow", "'rost' is not a move (did you mean 'roast'?)"),
        ("roast malow", "there is no card 'malow' (did you mean 'mallow'?)"),
    ],
)
def test_a_refusal_says_which_rule_forbids_the_move(move, reason):
    game = table(HAND, players=3, fill=0, sticks=STICKS, guarded=[2])
    assert refusal(game, move) == reason


def test_a_refused_smore_says_what_is_missing():
    assert refusal(table("gram", sticks={"0a": stick(2)}), "smore a") == (
        "a s'more needs one Chocolate card and one Gram card, "
        "and you are short of one Chocolate card"
    )


def test_a_refused_roast_says_that_the_sticks_are_full():
    game = table(sticks={"0a": stick(1), "0b": stick(1)})
    assert refusal(game, "roast mallow") == "mallows go only on an empty stick, and you have none"


def test_a_second_ranger_is_refused_as_needless():
    game = play(table("ranger ranger"), "use ranger")
    assert refusal(game, "use ranger") == "you are already guarded"


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("end", "the bears must be fed first"),
        ("feed b", "your stick b is empty"),
        ("feed gram", "you are short of one Gram card"),
        ("feed mallow", "the bears take only a chocolate, a gram or a whole stick"),
    ],
)
def test_a_refusal_while_the_bears_wait_says_what_they_want(move, reason):
    game = play(table(deck="bears mallow", sticks={"1a": stick(1)}), "swap mallow")
    assert refusal(game, move) == reason


def test_no_refusal_depends_on_a_rivals_hand_or_the_deck():
    games = [
        table(HAND, rival, players=3, sticks=STICKS, deck=deck)
        for rival, deck in [("gram gram", "zippy fire"), ("zippy", "gram gram")]
    ]
    illegal = [move for move in games[0].all_moves() if move not in games[0].legal_moves()]
    reasons = [[game.observe(0).why_not(move) for move in illegal] for game in games]
    assert reasons[0] == reasons[1]
    assert all(reasons[0])


@pytest.mark.parametrize(
    ("move", "sentences"),
    [
        ("roast mallow mallow zippy", ["Ann put Mallow ×2 and Zippy on stick b."]),
        ("smore a", ["Ann made a s'more of 2 mallows at level 3, for 6 points."]),
        ("swap gram mallow", ["Ann swapped away Gram and Mallow.", "Ann drew 2 cards."]),
        ("use bandit 1", ["Ann used Bandit.", "Ann took Mallow from you."]),
        ("use bandit 2", ["Ann used Bandit.", "Ann took a card from Cy."]),
        ("use blaze 0a", ["Ann used Blaze.", "That raised Ann’s stick a to level 5."]),
        ("use blaze 1b", ["Ann used Blaze.", "Your stick b burned up!"]),
        ("use frosty 1b", ["Ann used Frosty.", "That lowered your stick b to level 2."]),
        ("use clumsy 1b", ["Ann used Clumsy.", "That knocked Mallow off your stick b."]),
        ("use scrounger gram", ["Ann used Scrounger.", "Ann took Gram from the discards."]),
        ("use zippy", ["Ann used Zippy.", "Ann gained 2 actions."]),
        ("use ranger", ["Ann used Ranger.", "Ann will be left alone for a round."]),
        ("use trickster a 1b", ["Ann used Trickster.", "Ann traded stick a for your stick b."]),
        ("end", ["Ann’s stick a rose to level 4."]),
    ],
)
def test_a_rival_is_told_each_move_in_plain_words(move, sentences):
    sticks = {"0a": stick(3, "mallow mallow"), "1b": stick(4)}
    held = f"{HAND} chocolate ranger zippy mallow mallow"
    game = table(held, players=3, sticks=sticks, discards="gram")
    assert told(play(game, move), 1) == sentences


def test_only_the_drawer_is_told_which_cards_were_drawn():
    game = play(table(deck="zippy gram"), "swap mallow")
    assert told(game, 0) == ["You swapped away Mallow.", "You drew Zippy."]
    assert [last_events(game, seat)[-1].cards for seat in (0, 1, None)] == [
        ("zippy",),
        (None,),
        (None,),
    ]


def test_everyone_is_told_of_events_and_of_what_the_bears_ate():
    sticks = {"0a": stick(1), "1a": stick(1)}
    game = table("gram", players=3, deck="fire bears mallow", sticks=sticks)
    assert told(play(game, "swap mallow"), None)[1:3] == [
        "Ann drew Fire Burns Low (1 of 2).",
        "Ann drew Hungry Bears!",
    ]
    assert told(play(game, "feed gram"), None) == ["Ann fed the bears one Gram card."]
    assert told(play(game, "feed a"), None) == ["Bo fed the bears everything on stick a."]


def test_a_reshuffle_and_a_short_draw_are_told():
    game = play(table("mallow " * 7, "gram", fill=0, deck="", discards="zippy"), "end")
    assert told(game, 0) == [
        "The discards became a new deck of 1 card.",
        "Bo drew a card.",
        "Bo found no more cards to draw.",
    ]


def test_the_end_is_told_with_its_reason():
    game = play(table(deck="fire"), "swap mallow")
    assert told(game, 1)[-1] == game.ending.text
    assert last_events(game, 1)[-1].details == {"reason": "fire"}


def test_an_event_holds_what_an_interface_needs_to_animate_it():
    game = play(table("chocolate gram", sticks={"0b": stick(4, "blaze mallow")}), "smore b")
    assert last_events(game, None)[0].to_dict() == {
        "kind": "smore",
        "move": 1,
        "seat": 0,
        "cards": ["blaze", "mallow", "chocolate", "gram"],
        "owner": 0,
        "stick": "b",
        "level": 4,
        "mallows": 2,
        "points": 8,
    }


@pytest.mark.parametrize(
    ("move", "reveals"),
    [("roast mallow", False), ("use zippy", False), ("swap mallow", True), ("use bandit 1", True)],
)
def test_an_event_says_whether_it_revealed_something(move, reveals):
    game = play(table("bandit zippy"), move)
    assert any(event.reveals for event in last_events(game, 0)) == reveals


def test_a_plural_name_is_never_counted_as_if_it_were_one_thing():
    rules = {"cards.chocolate.name": "Chocolate Bars", "cards.scrounger.effects": {"scrounge": 2}}
    game = table("chocolate", sticks={"0a": stick(1)}, deck="bears zippy", rules=rules)
    cards = game.observe(0).legend()["cards"]
    said = [cards[key]["text"] for key in ("gram", "bears")]
    said += [refusal(game, move) for move in ("smore a", "swap chocolate chocolate")]
    said += told(play(game, "swap mallow", "feed chocolate"), None)[-1:]
    assert all("Chocolate Bars card" in each for each in said)
    assert "up to 2 Chocolate Bars or Gram cards" in cards["scrounger"]["text"]
