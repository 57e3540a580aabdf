"""Getting back into a room with no key, on someone's word."""

import re

from playwright.sync_api import expect

from tests.browser.fitting import SHELL, TIGHTEST, Need, expect_fitting
from tests.browser.people import check_accessible
from tests.server import situations
from tests.server.guests import Guest
from tests.server.running import UNHURRIED, Server

LONG = "W" * 40


def hand(person):
    return person.page.get_by_label("Your hand").filter(visible=True)


def test_the_host_lets_a_new_phone_in_and_the_old_one_takes_its_place_back(person, server):
    ana, bo, phone = person(LONG), person("Bo"), person(newcomer=True)
    room = server.deal(situations.roof(turn=1), [bo.seat, ana.seat])
    bo.open(room)
    phone.open(room)
    phone.page.get_by_label("Your name").fill(LONG.lower())
    phone.page.keyboard.press("Enter")
    phone.button("That’s me").click()
    expect(phone.sheet).to_contain_text("Ask Bo or whoever runs this Fireside")
    code = phone.sheet.locator(".code").inner_text()
    check_accessible(phone.page)
    expect(bo.callout).to_contain_text(f"on a new device? Code {code}")
    expect_fitting(bo.page, SHELL, TIGHTEST)
    bo.button("No", exact=True).click()
    expect(phone.toast).to_have_text("You were not let in this time.")
    phone.button("Join").click()
    check_accessible(phone.page)
    phone.button(f"I’m {LONG}").click()
    bo.button("Let in").click()
    expect(phone.banner).to_have_text("Your turn")
    expect(bo.toast).to_contain_text("is back, on a new device")

    phone.button("Menu").click()
    phone.button("My seat").click()
    expect(phone.sheet).to_contain_text("You are here on Bo’s word")
    expect(phone.button(re.compile("Change name|Use another device"))).to_have_count(0)

    ana.page.goto("/")
    ana.link("Another device was let in as you").click()
    expect(ana.sheet).to_contain_text("It was let in by Bo")
    check_accessible(ana.page)
    ana.page.keyboard.press("Escape")
    expect_fitting(ana.page, SHELL, TIGHTEST)
    ana.button("What now?").click()
    ana.button("Take my place back").click()
    expect(ana.banner).to_have_text("Your turn")
    expect(hand(phone)).to_have_count(0)


def test_a_guest_is_not_asked_to_give_away_a_hand_in_play(person, server):
    bo, phone = person("Bo"), person(newcomer=True)
    room = server.deal(situations.roof(), [situations.PAIR[0], bo.seat])
    bo.open(room)
    phone.open(room)
    phone.button("I’m Ann").click()
    expect(phone.sheet).to_contain_text("Ask whoever runs this Fireside to")
    # Bo's page has heard of the knock by the time that it shows his own later message.
    bo.button("Chat").click()
    bo.page.get_by_label("Message", exact=True).fill("Hello?")
    bo.button("Send").click()
    expect(bo.page.locator(".chat-ours:not(.chat-pending)")).to_be_visible()
    expect(bo.callout).not_to_contain_text("new device")
    phone.button("Stop asking").click()
    expect(phone.callout).to_contain_text("Want to play?")
    expect(phone.toast).to_have_count(0)


def test_the_owner_of_a_public_server_lets_its_locked_out_host_in(person, tmp_path):
    public = ["--public-url", "https://games.example.org"]
    with Server(tmp_path, arguments=public, limits=UNHURRIED) as server:
        owner, phone = (person(server=server, newcomer=True) for _ in range(2))
        room = server.deal(situations.roof(), situations.PAIR)
        key = re.search(r"#owner=([\w-]+)", server.log)[1]
        owner.excuse("403")
        # Links from earlier starts, before and after the one that works.
        for each in ("an-old-key", key, "an-older-key"):
            owner.page.goto("about:blank")
            owner.page.goto(f"/#owner={each}")
            expect(owner.banner).to_have_text("Fireside")
        phone.open(room)
        phone.button("I’m Ann").click()
        owner.link("Ann is waiting to be let in").click()
        owner.button("Let in").click()
        expect(hand(phone)).to_be_visible()
        phone.button("Menu").click()
        expect(phone.button("Remove Bo")).to_be_visible()

        # There is nothing to open up here, and finding that out must not cost the owner the key.
        owner.button("Menu").click()
        with owner.page.expect_response("**/api/reach"):
            owner.button("Invite").click()
        expect(owner.page.get_by_label("Invitation link")).to_be_visible()
        expect(owner.button("Invite over the internet")).to_have_count(0)
        assert key in owner.page.evaluate("localStorage['fireside.owner']")
        for each in (owner, phone):
            each.page.close()


def test_two_who_shared_a_lost_phone_are_both_let_in_on_a_new_one(person, server):
    owner, phone = person(newcomer=True), person(newcomer=True)
    room = server.deal(situations.roof(turn=1), [("Ann", situations.ANN), (LONG, situations.ANN)])
    phone.open(room)
    phone.button("I’m Ann").click()
    phone.button("Stop asking").wait_for()
    owner.page.goto(f"/t/{room}#owner={server.owner_key}")
    owner.button("Let in").click()
    expect(phone.callout).to_contain_text("Let a bot play")
    expect_fitting(phone.page, SHELL, TIGHTEST)
    phone.button("Plays here too").click()
    expect(phone.sheet).to_contain_text("Ask whoever runs this Fireside to")
    owner.button("Let in").click()
    phone.button("show my cards").click()
    expect(hand(phone)).to_be_visible()


def test_the_owner_confirms_a_place_that_the_host_gave(person, server):
    owner, phone = person(newcomer=True), person(newcomer=True)
    room = server.deal(situations.roof(), situations.PAIR)
    with Guest(server, room, situations.ANN) as ann:
        phone.open(room)
        phone.button("I’m Bo").click()
        [knock] = ann.until(lambda ann: ann.room["knocks"]).room["knocks"]
        ann.do("answer", knock=knock["id"], yes=True)
    expect(hand(phone)).to_be_visible()
    phone.button("Menu").click()
    phone.button("My seat").click()
    key = re.search(r"#owner=([\w-]+)", server.log)[1]
    owner.page.goto(f"/t/{room}#owner={key}")
    owner.button("Just watch").click()
    owner.button("Menu").click()
    expect(owner.sheet).to_contain_text("let in by Ann")
    owner.button("Confirm").click()
    owner.button("Yes, it is").click()
    expect(phone.button("Change name")).to_be_visible()


def test_a_name_that_is_here_can_be_claimed_once_its_device_has_gone(person, server):
    bo, phone = person("Bo"), person("Ann")
    room = server.deal(situations.roof(), [bo.seat, situations.PAIR[0]])
    bo.open(room)
    bo.button("Chat").click()
    with Guest(server, room, situations.ANN):
        phone.open(room)
        expect(phone.sheet).to_contain_text("A game is under way.")
        phone.sheet.get_by_role("button", name="Join").click()
        expect(phone.sheet).to_contain_text("close the room there")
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
        expect(ana.callout).to_contain_text("Is that Cy")
        needs = [Need(".callout .button", tap=38, present=True), Need(".code", present=True)]
        expect_fitting(ana.page, needs, [*TIGHTEST, (780, 304)], scrolls=True)
