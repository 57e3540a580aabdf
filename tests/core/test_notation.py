import pytest

import fireside
from tests.games.roast import table as roast
from tests.games.roof import table as roof


def roast_table():
    sticks = {"0a": roast.stick(2), "1b": roast.stick(2)}
    return roast.table("blaze trickster chocolate gram", sticks=sticks)


def roof_table():
    yard = {"f8": "logs", "f9": "logs", "f10": "logs"}
    return roof.drawn("arrow1 logs1 logs1 logs3 drop1 wheel2", yard=yard)


@pytest.mark.parametrize(
    ("table", "typed", "move"),
    [
        (roast_table, "  ROAST   Mallow\tBlaze ", "roast blaze mallow"),
        (roast_table, "swap mallow, gram,chocolate", "swap chocolate gram mallow"),
        (roast_table, "s'more A", "smore a"),
        (roast_table, "S’more a\r\n", "smore a"),
        (roast_table, "use blaze 1 B", "use blaze 1b"),
        (roast_table, "use trickster a1b", "use trickster a 1b"),
        (roast_table, "End\u00a0", "end"),
        (roof.table, "Draw Logs 2", "draw logs2"),
        (roof_table, "line G6 F6", "line f6 g6"),
        (roof_table, "line f6-g6", "line f6 g6"),
        (roof_table, "line f10 f7", "line f7 f10"),
        (roof.carrying, "carry f6e7", "carry f6 e7"),
    ],
)
def test_a_move_may_be_typed_in_any_case_spacing_or_order(table, typed, move):
    game = table()
    game.play(typed)
    assert str(game.history()[-1]) == move


@pytest.mark.parametrize("table", [roast_table, roof_table])
@pytest.mark.parametrize("text", ["", "   ", "dance", "end now", "end " * 200, None, 3, b"end"])
def test_what_is_not_a_move_at_all_is_malformed(table, text):
    with pytest.raises(fireside.MalformedMove):
        table().play(text)


@pytest.mark.parametrize(
    ("table", "move"),
    [(roast_table, "smore b"), (roast_table, "roast gram"), (roof_table, "line f6 g7")],
)
def test_a_move_that_a_rule_forbids_is_illegal_but_not_malformed(table, move):
    with pytest.raises(fireside.IllegalMove) as refused:
        table().play(move)
    assert not isinstance(refused.value, fireside.MalformedMove)


def test_a_cards_key_means_that_card_even_if_it_is_another_cards_name():
    names = {"cards.zippy.name": "Ranger", "cards.ranger.name": "Warden"}
    game = roast.table("ranger zippy", rules=names)
    game.play("use ranger")
    assert game.position()["guarded"] == [0]


def test_a_move_from_other_rules_is_read_by_its_notation():
    stranger = fireside.new_game("roof", rules={"card_values": [2]}).all_moves()
    game = roof.table()
    game.play(next(move for move in stranger if str(move) == "draw logs2"))
    assert game.position()["hands"][0] == ["logs2"]


def test_a_message_never_carries_control_characters_from_the_move():
    with pytest.raises(fireside.MalformedMove) as refused:
        roast_table().play("swap \x1b[2j")
    assert str(refused.value).isprintable()
