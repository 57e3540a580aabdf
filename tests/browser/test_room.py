"""A room's own screens: getting back in, chat, a slow game, and the front page's lists."""

import pytest
from playwright.sync_api import expect

from fireside.table.tokens import new_token
from tests.browser.fitting import SHELL, TIGHTEST, Need, expect_fitting
from tests.browser.people import check_accessible, settle
from tests.server import situations
from tests.server.guests import Guest
from tests.server.running import played_out
from tests.server.situations import DRAWS

LONG = "W" * 40


def callout(person):
    return person.page.locator(".callout")


def test_a_new_phone_is_let_in_and_the_old_one_can_undo_that(person, server):
    ana, bo, phone = person(LONG), person("Bo"), person(newcomer=True)
    room = server.deal(situations.roof(), [ana.seat, bo.seat])
    bo.open(room)
    phone.open(room)
    phone.page.get_by_label("Your name").fill(LONG.lower())
    phone.page.keyboard.press("Enter")
    phone.button("That’s me").click()
    expect(callout(phone)).to_contain_text("Waiting for someone")
    expect(callout(bo)).to_contain_text("on a new device?")
    expect_fitting(bo.page, SHELL, TIGHTEST)
    bo.button("No", exact=True).click()
    expect(phone.toast).to_have_text("You were not let in this time.")
    phone.button("Join").click()
    check_accessible(phone.page)
    phone.button(f"I’m {LONG}").click()
    bo.button("Let in").click()
    expect(phone.banner).to_have_text("Your turn")
    expect(bo.toast).to_contain_text("is back, on a new device")

    ana.open(room)
    expect_fitting(ana.page, SHELL, TIGHTEST)
    ana.button("Undo that").click()
    expect(ana.banner).to_have_text("Your turn")
    expect(phone.page.get_by_role("group", name="Your hand")).to_have_count(0)


def test_a_name_that_is_here_can_be_claimed_once_its_device_has_gone(person, server):
    bo, phone = person("Bo"), person("Ann")
    room = server.deal(situations.roof(), [situations.PAIR[0], bo.seat])
    bo.open(room)
    bo.button("Chat").click()
    with Guest(server, room, situations.ANN):
        sheet = phone.open(room).get_by_role("dialog")
        expect(sheet).to_contain_text("A game is under way.")
        sheet.get_by_role("button", name="Join").click()
        expect(sheet.last).to_contain_text("close the room there")
        expect(phone.button("That’s me")).to_have_count(0)
    phone.button("That’s me").click()
    expect(bo.toast).to_have_text("Is that Ann, on a new device? Close this to answer.")


def test_a_knock_leaves_the_lobby_in_sight(person, server):
    ana = person(LONG)
    room = situations.create(server, ana.token, {"name": LONG}, {}, {})
    with Guest(server, room, room=True) as cy:
        cy.do("sit", name="Cy")
        lost = situations.person(cy, "Cy")["id"]
    ana.page.goto(f"/t/{room}")
    expect(ana.button("Away")).to_be_visible()
    with Guest(server, room, room=True) as phone:
        phone.do("knock", person=lost)
        expect(callout(ana)).to_contain_text("Is that Cy")
        needs = [Need(".callout .button", tap=38, present=True), Need(".code", present=True)]
        expect_fitting(ana.page, needs, [*TIGHTEST, (780, 304)], scrolls=True)


def test_a_replay_from_the_tally_gives_way_to_the_deal_even_after_a_reload(person, server):
    bo = person("Bo")
    room = server.deal(played_out("roast"), [situations.PAIR[0], bo.seat])
    bo.open(room)
    bo.button("Same again").click()
    expect(bo.page.locator(".lobby")).to_be_visible()
    bo.button("All games").click()
    bo.link("Replay").click()
    # Chromium forgets the history's state if the address changes in the midst of a reload.
    bo.page.wait_for_url("**/replay/*move=*")
    assert "#" not in bo.page.url
    bo.page.reload()
    with Guest(server, room, situations.ANN, room=True) as ann:
        ann.do("start")
    settle(bo.page)
    assert bo.page.url == f"{server.url}/t/{room}"


def test_a_late_arrival_takes_a_bots_place_and_the_host_can_put_them_out(person, server):
    ana, cy = person(), person("Cy")
    room = server.deal(situations.roast(), [ana.seat, "easy"])
    ana.open(room)
    cy.open(room).get_by_role("dialog").get_by_role("button", name="Join").click()
    cy.button("Play now").click()
    cy.button("Ember").click()
    ana.button("Let in").click()
    expect(cy.page.get_by_role("group", name="Your hand")).to_be_visible()

    ana.button("Menu").click()
    ana.page.get_by_role("switch", name="Closed to newcomers").check()
    ana.button("Remove Cy").click()
    ana.button("Remove", exact=True).click()
    expect(callout(cy)).to_contain_text("The host has removed you")
    cy.page.reload()
    cy.button("Put away").click()
    expect(cy.button("Join")).to_have_count(0)


def test_a_message_is_text_and_is_there_after_a_reload(person, server):
    ana, bo = person(), person("Bo")
    room = server.deal(situations.roof(), [ana.seat, bo.seat])
    ana.open(room)
    bo.open(room)
    words = "<img src=x onerror=alert(1)> see you at 8"
    ana.button("Chat").click()
    ana.page.get_by_label("Message", exact=True).fill(words)
    ana.page.keyboard.press("Enter")
    expect(bo.toast).to_have_text(f"Ana: “{words}”")
    expect(ana.page.get_by_label("Message", exact=True)).to_have_value("")
    bo.page.reload()
    bo.button("Chat, 1 unread").click()
    expect(bo.page.get_by_role("log", name="Messages")).to_contain_text(words)
    check_accessible(bo.page)
    needs = [Need(".chat :is(input, button)", tap=44, text=16, present=True)]
    expect_fitting(bo.page, needs, TIGHTEST)
    bo.page.reload()
    expect(bo.button("Chat", exact=True)).to_be_visible()


@pytest.mark.parametrize("can_share", [True, False])
def test_a_slow_game_offers_a_nudge_and_no_bot(person, server, can_share):
    bo = person("Bo")
    share = "navigator.share = async (message) => { window.shared = message; }"
    bo.page.add_init_script(share if can_share else "delete Navigator.prototype.share")
    room = server.deal(situations.roof(), [situations.PAIR[0], bo.seat], slow=True)
    bo.open(room)
    expect(bo.page.get_by_text("Away")).to_have_count(0)
    bo.button("Nudge").click()
    text, url = "Ann, it’s your turn in The Roof is on Fire!", f"{server.url}/t/{room}"
    if can_share:
        assert bo.page.evaluate("window.shared") == {"text": text, "url": url}
    else:
        expect(bo.page.get_by_label("Message")).to_have_value(f"{text}\n{url}")


def test_the_front_page_dismisses_a_game_and_moves_the_rest(person, server):
    ana, laptop = person(), person(newcomer=True)
    server.deal(situations.roof(), [ana.seat, "easy"])
    server.deal(situations.roast(), [ana.seat, ("Bo", new_token())])
    ana.page.goto("/")
    ana.button("Dismiss The Roof is on Fire").click()
    ana.button("Undo").wait_for()
    ana.page.reload()
    ana.button("Move my games").click()
    laptop.page.goto(ana.page.get_by_label("Your private link").input_value())
    laptop.button("Move them here").click()
    laptop.link("Front page").click()
    expect(laptop.page.locator(".listing")).to_contain_text(["Ana and Bo"])
    check_accessible(laptop.page)
    laptop.link("Your turn").click()
    expect(laptop.banner).to_have_text("Your turn")


def test_the_next_lobby_says_who_is_missing_and_leaves_a_guest_a_guest(person, server):
    ana, bo = person(), person("Bo")
    room = server.deal(played_out("roast", 3), [ana.seat, bo.seat, ("Cy", new_token())])
    ana.open(room)
    bo.open(room)
    bo.button("Same again").click()
    for each in (ana, bo):
        expect(each.page.get_by_role("heading", name="Waiting for Cy")).to_be_visible()
    expect(bo.page.get_by_role("table", name="This evening")).to_be_visible()
    expect(bo.button("Start the game")).to_have_count(0)
    ana.button("Start the game").click()
    settle(bo.page)


def test_a_sheet_left_open_does_not_free_the_seat_of_whoever_came_next(person, server):
    ana = person()
    room = situations.create(server, ana.token, {"name": "Ana"}, {})
    ana.page.goto(f"/t/{room}")
    with Guest(server, room) as cy, Guest(server, room) as di:
        cy.do("sit", name="Cy")
        ana.button("Here").click()
        cy.do("set_seat", seat=1, bot=None)
        di.do("sit", name="Di")
        ana.button("Free this seat").click()
        expect(ana.toast).to_have_text("That seat has changed hands meanwhile.")
        assert di.settle().you["seats"] == [1]


def test_the_clock_starts_when_the_others_moves_have_been_shown(person, server):
    bo = person("Bo", pace=1)
    room = server.deal(situations.roof(), [situations.PAIR[0], bo.seat], clock=300)
    bo.page.clock.install()
    with Guest(server, room, situations.ANN) as ann:
        heard = len(ann.heard)
        bo.open(room)
        # One update for the page's arrival, and one for its first word that it is ready.
        ann.until(lambda ann: len(ann.heard) == heard + 2)
        bo.page.clock.pause_at(bo.page.evaluate("Date.now()") / 1000 + 1)
        ann.play(*DRAWS, "end")
        assert ann.settle().clock > 300
        bo.page.clock.resume()
        ann.until(lambda ann: ann.clock <= 300)
        expect(bo.banner).to_have_text("Your turn")
