"""The front page's lists of a person's rooms and games."""

from playwright.sync_api import expect

from tests.browser.people import check_accessible
from tests.server import situations
from tests.server.guests import Guest
from tests.server.situations import DRAWS


def test_a_page_left_open_shows_your_turn_and_a_friend_at_the_door(person, server):
    ana = person()
    room = server.deal(situations.roof(turn=1), [ana.seat, situations.PAIR[1]])
    ana.page.clock.install()
    ana.page.goto("/")
    ana.link("Resume").wait_for()
    ana.page.get_by_label("Got a code?").fill("BCD")
    with Guest(server, room, situations.BO) as bo:
        bo.play(*DRAWS, "end")
        lost = situations.person(bo, "Bo")["id"]
    ana.page.clock.fast_forward(5000)
    expect(ana.link("Your turn")).to_be_visible()
    with Guest(server, room) as phone:
        phone.until(lambda phone: "knock" in phone.member["may_for"].get(lost, []))
        phone.do("knock", person=lost)
        ana.page.clock.fast_forward(5000)
        ana.link("Bo is waiting to be let in").wait_for()
    expect(ana.page.get_by_label("Got a code?")).to_have_value("BCD")
    check_accessible(ana.page)


def test_a_dismissed_game_can_be_put_back_after_the_list_has_been_renewed(person, server):
    ana = person()
    server.deal(situations.roof(), [ana.seat, "easy"])
    ana.page.goto("/")
    ana.button("Dismiss The Roof is on Fire").click()
    expect(ana.button("Undo")).to_be_focused()
    server.deal(situations.roast(), [ana.seat, "easy"])
    ana.page.evaluate("dispatchEvent(new Event('online'))")
    ana.button("Dismiss Roast").click()
    expect(ana.button("Undo")).to_have_count(2)
    ana.button("Undo").last.click()
    expect(ana.page.locator(".listing")).to_have_count(1)
    kept = ana.page.locator(".listing b").inner_text()
    ana.page.reload()
    expect(ana.page.locator(".listing b")).to_have_text([kept])


def test_a_long_list_goes_on_past_its_first_page(person, server):
    ana = person()
    for _ in range(52):
        situations.create(server, ana.token, {"name": "Ana"}, {})
    ana.page.goto("/")
    expect(ana.page.locator(".listing")).to_have_count(50)
    ana.page.get_by_text("More", exact=True).click()
    ana.button("Show older ones").click()
    expect(ana.page.locator(".listing:visible")).to_have_count(52)
    expect(ana.button("Show older ones")).to_have_count(0)
