"""Late arrivals, new phones, and the host's door. None of them may be a way to see a hand."""

import pytest

from fireside.table.tokens import new_token
from tests.server.running import played_out
from tests.server.situations import ANN, BO, CY, DI, DRAWS, PAIR, create, names, person, roof


def knock(guest, name, **seat):
    guest.do("knock", person=person(guest, name)["id"], **seat)
    return guest.member["knock"]


def without(guest, name):
    return guest.until(lambda me: not person(me, name)["connected"])


@pytest.fixture
def with_bots(server):
    game = played_out("roof", 4, until=lambda game: True)
    return server.deal(game, [*PAIR, "easy", "easy"])


def test_a_late_arrival_takes_over_a_bot_once_a_player_agrees(server, enter, with_bots):
    bo, cy, di = (enter(server, with_bots, token) for token in (BO, CY, DI))
    cy.do("join", name="Cy")
    di.do("join", name="Di")
    assert cy.refused("knock", person=person(cy, "Cy")["id"], seat=0) == "forbidden"
    assert cy.refused("knock", person=person(cy, "Di")["id"], seat=2) == "forbidden"
    bo.do("answer", knock=knock(cy, "Cy", seat=2), yes=False)
    asked = knock(cy, "Cy", seat=2)
    assert [each.refused("answer", knock=asked, yes=True) for each in (cy, di)] == ["forbidden"] * 2
    assert cy.view["hand"] is None
    bo.do("answer", knock=asked, yes=True)
    assert (cy.settle().view["seat"], names(cy)[2], cy.table["seats"][2]["bot"]) == (2, "Cy", None)
    assert di.settle().lines[-1]["text"] == "Cy took over from Ember. Bo let them in."


def test_a_device_that_has_seen_one_hand_gets_no_other(server, enter, with_bots):
    ann, bo = enter(server, with_bots, ANN), enter(server, with_bots, BO)
    bo.do("remove", person=person(bo, "Bo")["id"])
    bo.do("join", name="Bo again")
    ann.close()
    without(bo, "Ann")
    assert bo.refused("knock", person=person(bo, "Bo again")["id"], seat=2) == "forbidden"
    assert bo.refused("knock", person=person(bo, "Ann")["id"]) == "forbidden"


def test_a_player_on_a_new_phone_is_let_back_in_and_everyone_is_told(server, enter, join):
    room = server.deal(roof(), PAIR)
    bo, tv, phone = enter(server, room, BO), join(server, room, watch=True), enter(server, room, CY)
    bo.do("answer", knock=knock(phone, "Ann"), yes=True)
    assert tv.hear("notice")["message"] == "Ann is back, on a new device. Bo let them in."
    assert phone.settle().member["owner"]
    phone.play(*DRAWS)


def test_a_connected_player_cannot_be_claimed_even_if_they_come_back_after_the_knock(server, enter):
    room = server.deal(roof(), PAIR)
    bo, other = enter(server, room, BO), enter(server, room, CY)
    asked = knock(other, "Ann")
    enter(server, room, ANN)
    assert bo.settle().room["knocks"] == []
    assert bo.refused("answer", knock=asked, yes=True) == "forbidden"
    assert other.refused("knock", person=person(other, "Ann")["id"]) == "forbidden"
    assert other.view["hand"] is None


def test_the_old_device_undoes_a_claim_however_far_the_seat_has_been_passed(server, enter):
    old = new_token()
    room = server.deal(roof(), [("Ann", old), PAIR[1]])
    bo, thief, accomplice = (enter(server, room, token) for token in (BO, CY, DI))
    bo.do("answer", knock=knock(thief, "Ann"), yes=True)
    thief.close()
    asked = knock(without(accomplice, "Ann"), "Ann")
    bo.settle().until(lambda bo: bo.room["knocks"]).do("answer", knock=asked, yes=True)
    assert [each["id"] for each in server.get("/api/rooms", old).json()["rooms"]] == [room]
    ann = enter(server, room, old)
    [lost] = ann.member["lost"]
    assert ann.view["hand"] is None and bo.refused("undo_claim", person=lost) == "forbidden"
    ann.do("undo_claim", person=lost)
    assert (ann.view["seat"], ann.member["owner"]) == (0, True)
    assert accomplice.settle().view["hand"] is None
    assert enter(server, room, CY).member["lost"] == accomplice.member["lost"] == []


def test_the_old_device_can_give_up_its_right_to_undo(server, enter):
    room = server.deal(roof(), PAIR)
    enter(server, room, BO).do("answer", knock=knock(enter(server, room, CY), "Ann"), yes=True)
    old = enter(server, room, ANN)
    [lost] = old.member["lost"]
    old.do("accept_claim", person=lost)
    assert old.refused("undo_claim", person=lost) == "forbidden"


def test_a_replay_knows_its_player_on_their_new_device(server, enter):
    room = server.deal(played_out("roast"), PAIR)
    enter(server, room, BO).do("rematch")
    enter(server, room, BO).do("answer", knock=knock(enter(server, room, CY), "Ann"), yes=True)
    assert server.get(f"/api/tables/{room}/replay", CY).json()["yours"] == [0]


def test_only_the_host_removes_someone_who_is_told_and_whose_seat_a_bot_takes(server, enter):
    room = server.deal(roof(), PAIR)
    bo = enter(server, room, BO)
    assert bo.you["host"] and bo.refused("remove", person=person(bo, "Ann")["id"]) == "forbidden"
    assert bo.refused("close", closed=True) == "forbidden"
    ann = enter(server, room, ANN)
    ann.do("remove", person=person(ann, "Bo")["id"])
    assert (bo.settle().view["hand"], bo.table["seats"][1]["bot"]) == (None, "medium")
    assert enter(server, room, BO).member["removed"]
    ann.do("say", text="Just us now")
    assert bo.refused("say", text="Hello?") == "forbidden"
    assert "Just us now" not in "".join(bo.settle().heard)


def test_a_closed_room_takes_no_newcomer_but_lets_its_own_back_in(server, enter):
    room = create(server, ANN, {"name": "Ann"}, {}, {})
    ann, bo, cy = (enter(server, room, token) for token in (ANN, BO, CY))
    bo.do("sit", name="Bo")
    ann.do("close", closed=True)
    assert [cy.refused(way, name="Cy") for way in ("sit", "join")] == ["forbidden"] * 2
    bo.close()
    ann.do("answer", knock=knock(without(cy, "Bo"), "Bo"), yes=True)
    assert cy.settle().you["seats"] == [1]


def test_a_host_who_leaves_hands_the_room_on(server, enter):
    room = server.deal(played_out("roast"), PAIR)
    ann, bo = enter(server, room, ANN), enter(server, room, BO)
    ann.do("remove", person=person(ann, "Ann")["id"])
    assert bo.settle().member["owner"] and ann.refused("rematch") == "forbidden"
    bo.do("rematch")
    assert names(enter(server, room, BO)) == ["Bo", "Ember"]


def carry(server, token, link):
    key, after, counts = link["url"].partition("#key=")[2], "", [0, 0]
    while after is not None:
        answer = server.post("/api/carry", token, json={"key": key, "after": after})
        if not answer.is_success:
            return answer.json()["message"]
        some = answer.json()
        after, counts = some["after"], [counts[0] + some["moved"], counts[1] + some["stayed"]]
    return counts


def test_one_private_link_carries_every_game_once_and_keeps_their_order(server, enter):
    old, new = new_token(), new_token()
    assert server.post("/api/carry/link", old).status_code == 403
    tables = [create(server, old, {"name": "Ann"}, {"bot": "easy"}, first=0) for _ in range(27)]
    own = create(server, new, {"name": "Ann"}, {"bot": "easy"}, first=0)
    server.request("PUT", f"/api/tables/{tables[0]}/dismissed", old)
    replaced, link = (server.post("/api/carry/link", old).json() for _ in range(2))
    assert "replaced" in carry(server, new, replaced)
    assert "already here" in carry(server, old, link)
    assert carry(server, new, link) == [27, 0]
    listed = [server.get("/api/tables", token).json()["tables"] for token in (old, new)]
    assert [[each["id"] for each in some] for some in listed] == [[], [own, *tables[:0:-1]]]
    assert enter(server, tables[3], new).member["owner"]
    assert enter(server, tables[3], old).view["hand"] is None
    assert "has been used" in carry(server, CY, link)


def test_a_private_link_leaves_behind_a_game_in_which_the_new_device_has_a_seat(server, enter):
    old, new = new_token(), new_token()
    room = server.deal(roof(), [("Ann", old), ("Bo", new)])
    link = server.post("/api/carry/link", old).json()
    assert carry(server, new, link) == [0, 1]
    assert enter(server, room, new).you["seats"] == [1]
    assert "has been used" in carry(server, CY, link)
