"""What real phones and real people bring: old browsers, sleep, pasted links and wrong files."""

import re

import pytest
from playwright.sync_api import expect

import fireside
from tests.browser.people import settle
from tests.server import situations

FAKE_WAKE_LOCK = """
window.locks = [];
navigator.wakeLock.request = async () => {
  const lock = Object.assign(new EventTarget(), { released: false });
  window.locks.push(lock);
  return lock;
};
"""
LOSE_LOCK_AND_RETURN = """() => {
  window.locks[0].dispatchEvent(new Event("release"));
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_a_browser_that_is_too_old_is_told_so(person):
    page = person().page
    page.add_init_script("CSS.supports = (style) => style !== 'selector(&)'")
    page.goto("/")
    expect(page.get_by_role("main")).to_contain_text("This browser is too old for Fireside")


@pytest.mark.parametrize("path", ["t", "tv"])
def test_the_screen_is_kept_awake_and_again_when_the_tab_returns(person, server, path):
    ana = person()
    ana.page.add_init_script(FAKE_WAKE_LOCK)
    ana.page.goto(f"/{path}/{server.deal(situations.roast(), [ana.seat, 'easy'])}")
    settle(ana.page)
    assert ana.page.evaluate("window.locks.length") == 1
    ana.page.evaluate(LOSE_LOCK_AND_RETURN)
    assert ana.page.evaluate("window.locks.length") == 2


def test_an_address_that_names_no_table_says_so(person):
    ana = person()
    ana.excuse("status of 404")
    for path in ("/tv/", "/t", "/t/a%2Fb", "/replay/"):
        ana.page.goto(path)
        expect(ana.banner).to_have_text("Nobody at this fire")


def test_an_invitation_link_works_in_the_code_box(person, server):
    bo = person("Bo")
    table = situations.create(server, situations.ANN, {"name": "Ann"}, {})
    bo.page.goto("/")
    bo.page.get_by_label("Got a code?").fill(f"Come and play: http://den.local:8000/t/{table}.")
    bo.button("Join").click()
    expect(bo.page).to_have_url(f"{server.url}/t/{table}")


def test_play_now_says_so_while_the_server_is_slow(person):
    ana = person()
    held = []
    ana.page.goto("/")
    ana.button("Play now").first.wait_for()
    ana.page.route("**/api/tables", lambda route: held.append(route))
    with ana.page.expect_request("**/api/tables"):
        ana.button("Play now").first.click()
    expect(ana.page.get_by_text("Waiting for the server")).to_be_visible()
    held[0].continue_()
    settle(ana.page)
    expect(ana.page.get_by_text("Waiting for the server")).to_have_count(0)


def test_any_file_can_be_picked_and_a_wrong_one_is_named(person, tmp_path):
    ana = person()
    ana.excuse("status of 4")
    ana.page.goto("/")
    picker = ana.page.locator("[type=file]").last
    assert not picker.get_attribute("accept")
    for name, size, words in [("note.txt", 9, "saved game"), ("film.mov", 30_000_000, "larger")]:
        (tmp_path / name).write_bytes(b"x" * size)
        picker.set_input_files(tmp_path / name)
        expect(ana.toast).to_have_text(re.compile(f"“{name}” cannot be opened. .*{words}"))


def test_a_files_house_rule_outranks_the_advice_when_fewer_players_come(person):
    ana = person()
    page = ana.page
    page.goto("/new/roast")
    file = {"name": "ours.toml", "mimeType": "text/plain", "buffer": b"long_night = false"}
    page.locator("[type=file]").set_input_files(file)
    expect(ana.button("Remove it")).to_be_visible()
    page.get_by_label("Seat 2").select_option("Easy bot")
    ana.button("Invite friends").click()
    ana.button("Start as 2 players").click()
    expect(page.get_by_role("dialog").get_by_role("switch", name="Long night")).not_to_be_checked()


def test_an_unfinished_game_against_bots_is_downloaded_from_the_menu(person, server):
    ana, game = person(), situations.roast()
    ana.open(server.deal(game, [ana.seat, "easy"]))
    ana.button("Menu").click()
    with ana.page.expect_download() as download:
        ana.button("Download").click()
    assert fireside.load_game(download.value.path()).game.position() == game.position()

    ana.open(server.deal(game, [ana.seat, ("Bo", situations.BO)]))
    ana.button("Menu").click()
    expect(ana.button("Invite")).to_be_visible()
    expect(ana.button("Download")).to_have_count(0)
