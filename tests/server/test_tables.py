"""Making a table, gathering at it, and playing it out."""

import pytest

from fireside import games
from fireside.table.tokens import new_token
from tests.server.running import played_out
from tests.server.situations import ANN, BO, CY, PAIR, create, play_to_the_end, roof

ME, OPEN, EASY = {"name": "Ann"}, {}, {"bot": "easy"}


@pytest.mark.parametrize("game", games.names())
def test_a_table_of_bots_starts_at_once_and_plays_to_its_end(server, join, game):
    ann = join(server, create(server, ANN, ME, EASY, {"bot": "medium"}, game=game), ANN)
    assert ann.table["status"] == "playing"
    assert ann.you == {"seats": [0], "seat": 0, "host": True}
    play_to_the_end(ann)
    assert ann.table["status"] == "over"
    assert ann.view["ending"]["text"] and ann.view["winners"]
    assert ann.revealed["game"] == game


def test_a_friend_finds_the_table_by_its_code_however_it_is_typed(server, join):
    table = create(server, ANN, ME, OPEN)
    code = join(server, table, ANN).table["code"]
    for typed in (code, code.lower(), f" {code[:3]}-{code[3:]} "):
        assert server.get(f"/api/codes/{typed}").json() == {"id": table}
    assert server.get("/api/codes/AEIOU").status_code == 404


def test_a_friend_sits_and_the_host_starts_with_bots_in_the_empty_seats(server, join):
    table = create(server, ANN, ME, OPEN, OPEN)
    ann, bo = join(server, table, ANN), join(server, table, BO)
    assert (bo.view, bo.you["seats"], bo.table["status"]) == (None, [], "waiting")
    bo.do("sit", name="  Bo ")
    assert bo.refused("start", fill="easy") == "forbidden"
    ann.do("start", fill="easy")
    seats = bo.until(lambda bo: bo.view).table["seats"]
    assert [(seat["name"], seat["bot"]) for seat in seats[:2]] == [("Ann", None), ("Bo", None)]
    assert seats[2]["bot"] == "easy"
    assert join(server, table, CY).refused("sit", name="Cy") == "forbidden"


def test_starting_without_the_empty_seats_keeps_the_claim_to_go_first(server, join):
    table = create(server, ANN, ME, OPEN, OPEN, game="roast")
    ann, bo = join(server, table, ANN), join(server, table, BO)
    assert "chocolate" in ann.table["first_player_question"]
    assert ann.refused("start", fill=None) == "invalid"
    bo.do("sit", name="Bo", seat=2)
    bo.do("first", seat=2)
    assert ann.refused("start", house_rules={"hand_size": True}) == "invalid"
    ann.do("start", fill=None, house_rules={"long_night": True})
    assert (ann.view["players"], ann.view["turn"]) == (2, 1)
    assert {rule["key"]: rule["on"] for rule in ann.table["house_rules"]}["long_night"]


def test_the_host_rearranges_the_lobby_and_a_guest_may_only_leave(server, join):
    table = create(server, ANN, ME, OPEN, EASY)
    ann, bo = join(server, table, ANN), join(server, table, BO)
    bo.do("sit", name="ann")
    assert bo.table["seats"][1]["name"] == "ann 2"
    assert bo.refused("set_seat", seat=2, bot=None) == "forbidden"
    assert bo.refused("rename", seat=0, name="Silly") == "forbidden"
    bo.do("set_seat", seat=1, bot=None)
    ann.do("set_seat", seat=2, bot="hard")
    assert [seat["bot"] for seat in ann.table["seats"]] == [None, None, "hard"]
    assert bo.you["seats"] == []


def test_only_those_who_have_played_there_act_for_a_host_who_has_gone(server, join):
    table = create(server, ANN, ME, OPEN, OPEN)
    ann, bo = join(server, table, ANN), join(server, table, BO)
    bo.do("sit", name="Bo")
    ann.close()
    bo.until(lambda bo: bo.room["people"][0]["away"])
    assert bo.refused("start", fill="easy") == "forbidden"
    with join(server, table, ANN) as ann:
        ann.do("start", fill="easy")
    bo.until(lambda bo: bo.you["host"])
    assert not join(server, table, CY).you["host"]


def test_the_front_page_lists_a_devices_own_games_and_whose_move_it_is(server):
    ann, bo = new_token(), new_token()
    table = server.deal(roof(), [("Ann", ann), ("Bo", bo)])
    [hers], [his] = (server.get("/api/tables", token).json()["tables"] for token in (ann, bo))
    assert (hers["id"], hers["names"], hers["status"]) == (table, ["Ann", "Bo"], "playing")
    assert (hers["your_move"], his["your_move"]) == (True, False)
    assert server.get("/api/tables", new_token()).json() == {"tables": [], "more": False}
    assert server.get("/api/tables").status_code == 403


def test_an_uploaded_rules_file_is_checked_and_then_seats_people(server, join):
    route = "/api/games/roast/rules?players=2"
    read = server.post(
        route, content="\ufeffhand_size = 9\r\nLong_Night = True\r\n".encode()
    ).json()
    assert read["house_rules"]["long_night"] and "hand_size" in read["changed"]
    ann = join(
        server, create(server, ANN, ME, EASY, game="roast", rules=read["rules"], first=0), ANN
    )
    assert len(ann.view["hand"]) == 9
    assert ann.table["changed"] == [{"key": "hand_size", "value": 9}]
    misspelt = server.post(route, content=b"hand_siz = 9")
    assert misspelt.status_code == 400
    assert "did you mean 'hand_size'" in misspelt.json()["message"]


@pytest.mark.parametrize(
    ("wanted", "cause"),
    [
        ({"game": "rof", "seats": [ME, EASY]}, "did you mean 'roof'"),
        ({"game": "roof", "seats": [ME]}, "2 to 5 players"),
        ({"game": "roof", "seats": [ME, {"bot": "os:system"}]}, "a bot is one of"),
        ({"game": "roof", "seats": [ME, EASY], "rules": "rules.toml"}, "must be a table"),
        ({"game": "roof", "seats": [ME, EASY], "first": 2}, "no such seat"),
        ({"game": "roof", "seats": [{"name": " "}, EASY]}, "a name needs"),
        ({"game": "roof", "seats": [ME, EASY], "house_rules": {"x": True}}, "no house rule"),
    ],
)
def test_a_table_that_cannot_be_made_is_refused_with_the_cause(server, wanted, cause):
    answer = server.post("/api/tables", ANN, json=wanted)
    assert answer.status_code == 400
    assert cause in answer.json()["message"]


@pytest.mark.parametrize("name", ["<img src=x onerror=alert(1)>", "محمد", "李雷", "👩‍👧 O'Neil\\"])
def test_a_name_in_any_script_comes_back_as_it_was_typed(server, join, name):
    ann = join(server, create(server, ANN, {"name": name}, EASY, first=0), ANN)
    watcher = join(server, ann.table_id, watch=True)
    ann.play("draw deck")
    assert watcher.settle().table["seats"][0]["name"] == name
    assert any(name in (event["text"] or "") for event in watcher.events)


def test_a_spectator_sees_the_table_but_no_hand_and_cannot_move(server, join):
    table = server.deal(roof(), PAIR)
    ann, cy = join(server, table, ANN), join(server, table, CY)
    assert (cy.view["hand"], cy.view["legal_moves"], cy.guide) == (None, [], None)
    assert cy.refused("play", step=0, moves=["draw deck"]) == "forbidden"
    assert cy.refused("stand_in", seat=1) == "forbidden"
    assert cy.refused("look", seat=0) == "forbidden"
    assert ann.settle().table["spectators"] == 1


def test_a_rematch_is_one_new_table_with_the_same_people_and_a_fresh_deal(server, join):
    table = server.deal(played_out("roast", 3), [*PAIR, "easy"])
    ann, bo = join(server, table, ANN), join(server, table, BO)
    again = ann.do("rematch")["table"]
    assert bo.do("rematch")["table"] == bo.table["rematch"] == again
    assert join(server, table, CY).refused("rematch") == "forbidden"
    ann, bo = join(server, again, ANN), join(server, again, BO)
    assert (ann.you["seat"], bo.you["seat"], bo.table["status"]) == (0, 1, "waiting")
    ann.do("first", seat=0)
    ann.do("start")
    assert ann.view["hand"] != played_out("roast", 3).rewound(0).observe(0).to_dict()["hand"]
    assert ann.refused("rematch") == "forbidden"


def test_the_catalogue_and_rules_pages_cover_every_game(server):
    listed = server.get("/api/games").json()
    assert [game["name"] for game in listed["games"]] == list(games.names())
    for game in listed["games"]:
        assert all(rule["explanation"] for rule in game["house_rules"])
        html = server.get(f"/api/games/{game['name']}/rules").json()["html"]
        assert '<strong class="mark ruling">Ruling</strong>' in html and "style=" not in html
    assert server.get("/api/games/chess/rules").status_code == 404
