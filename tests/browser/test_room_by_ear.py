"""A room by keyboard alone, going by roles, names and what live regions say."""

from playwright.sync_api import expect

from fireside.table.tokens import new_token
from tests.browser.people import check_accessible
from tests.server import situations
from tests.server.guests import Guest

MOST_TABS = 30


def tab_to(page, role, name):
    wanted = page.get_by_role(role, name=name, exact=True)
    wanted.wait_for()
    for _ in range(MOST_TABS):
        if wanted.evaluate("element => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab does not reach {name}")


def press(page, name):
    tab_to(page, "button", name)
    page.keyboard.press("Enter")


def expect_spoken(page, words):
    regions = page.get_by_role("log").or_(page.get_by_role("status"))
    expect(regions.filter(has_text=words).first).to_be_attached()


def expect_headings(page, *names):
    for name in names:
        expect(page.get_by_role("heading", name=name)).to_be_attached()


def test_a_host_hears_arrivals_chat_knocks_and_results(person, server):
    ana = person()
    seats = [{"name": "Ana"}, {}]
    form = {"game": "roast", "seats": seats, "first": 0, "rules": {"preset": "little"}}
    room = server.post("/api/tables", ana.token, json=form).json()["id"]
    page = ana.page
    page.goto(f"/t/{room}")
    expect_headings(page, "Invite your friends", "Waiting for 1 more")
    with Guest(server, room) as bo:
        bo.do("sit", name="Bo")
        expect_spoken(page, "Bo sat down.")
        expect_spoken(page, "Everyone is here")
        expect(ana.button("Here")).to_have_accessible_description("Bo")
        bo.do("say", text="Ready?")
        expect_spoken(page, "Bo: “Ready?”")
        press(page, "Chat, 1 unread")
        tab_to(page, "textbox", "Message")
        page.keyboard.type("Yes\n")
        bo.until(lambda me: me.lines[-1]["text"] == "Yes")
        page.keyboard.press("Escape")
        bos_id = bo.member["people"][0]
    expect_spoken(page, "Waiting for Bo")

    with Guest(server, room, new_token()) as phone:
        phone.do("knock", person=bos_id)
        expect_spoken(page, "Is that Bo, on a new device?")
        expect_headings(page, "At the door")
        check_accessible(page)
        press(page, "Let in")
        expect_spoken(page, "Bo is back, on a new device.")
        expect(page.get_by_role("region", name="Seats")).to_be_focused()
        press(page, "Start the game")
        expect_spoken(page, "Your turn")
        phone.until(lambda me: me.view).do("stand_in", seat=1, bot="easy")
        press(page, "Menu")
        expect_headings(page, "People", "This device", "For the whole room")
        press(page, "My seat")
        press(page, "Let a bot play for me")
        scores = phone.until(lambda me: me.view["over"]).table["outcome"]["players"]
    for player in scores:
        expect_spoken(page, f"{player['name']} has {player['score']} point")
    expect(page.get_by_role("region", name="Final scores").locator("h2")).to_be_focused()
    expect_headings(page, "Next game")
    tab_to(page, "button", "Same again")


def test_a_shared_device_is_handed_over_by_keyboard(person, server):
    ana = person()
    page = ana.page
    page.goto(f"/t/{server.deal(situations.roast(), [ana.seat, ('Bo', ana.token)])}")
    expect(page.get_by_role("heading", name="Pass to Ana")).to_be_focused()
    page.keyboard.press("Tab")
    expect(ana.button("I’m Ana: show my cards")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".stage:focus-within")).to_be_visible()
