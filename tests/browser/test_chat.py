"""A room's chat."""

from playwright.sync_api import expect

from tests.browser.fitting import TIGHTEST, Need, expect_fitting
from tests.browser.network import Network
from tests.browser.people import check_accessible
from tests.server import situations
from tests.server.guests import Guest


def write(person, words):
    person.page.get_by_label("Message", exact=True).fill(words)
    person.page.keyboard.press("Enter")


def test_a_message_is_text_and_is_there_after_a_reload(person, server):
    ana, bo = person(), person("Bo")
    room = server.deal(situations.roof(), [ana.seat, bo.seat])
    ana.open(room)
    bo.open(room)
    words = "<img src=x onerror=alert(1)> see you at 8"
    ana.button("Chat").click()
    write(ana, words)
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


def test_a_message_is_shown_while_on_its_way_and_an_invisible_one_is_not_sent(person, server):
    ana = person()
    network = Network(ana)
    page = ana.open(server.deal(situations.roof(), [ana.seat, situations.PAIR[1]]))
    ana.button("Chat").click()
    network.lose_one("say")
    for nothing in ("\u200b", "\u3164 \u2060"):
        write(ana, nothing)
    write(ana, "Are  you there?")
    network.wait_for_loss()
    assert [message["text"] for message in network.lost] == ["Are you there?"]
    expect(page.locator(".chat li")).to_have_text(["Sending…Are you there?"])
    check_accessible(page)
    network.hang_up()
    expect(page.locator(".chat li p")).to_have_text(["AnaAre you there?"])


def test_chat_keeps_its_place_for_someone_who_is_reading_back(person, server):
    ana = person()
    room = server.deal(situations.roof(), [ana.seat, situations.PAIR[1]])
    with Guest(server, room, situations.BO) as bo:
        for number in range(100):
            bo.do("say", text=f"Line {number}.")
        page = ana.open(room)
        ana.button("Chat").click()
        bo.do("say", text="Followed.")
        expect(page.get_by_text("Followed.")).to_be_in_viewport()
        earlier = page.get_by_text("Line 2.")
        earlier.scroll_into_view_if_needed()
        place = earlier.bounding_box()
        for number in range(5):
            bo.do("say", text=f"Later {number}.")
        ana.button("5 new below").wait_for()
        assert earlier.bounding_box() == place
        ana.button("5 new below").click()
        expect(page.get_by_text("Later 4.")).to_be_in_viewport()
        expect(ana.button("new below")).to_have_count(0)
