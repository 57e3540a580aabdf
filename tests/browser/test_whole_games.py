"""Two people and a bot, from the front page to the final scores, by clicking."""

import pytest
from playwright.sync_api import expect

import fireside
from tests.browser.clicking import make_move
from tests.browser.people import DESKTOP, check_accessible, settle

# Resolves once this page has shown a later step, and a person has to move or the game is over.
NEXT_TO_MOVE = """step => {
  const screen = document.querySelector(".live:has(.stage[aria-busy=false])");
  const banner = screen?.querySelector("h1").textContent.match(/^(Your|Bo’s|Game over)/);
  return Number(screen?.dataset.step) > step && banner && [banner[0], Number(screen.dataset.step)];
}"""


@pytest.mark.parametrize("title", ["Roast", "The Roof is on Fire"])
def test_two_people_and_a_bot_play_a_whole_game(person, server, title):
    ana, bo = person(size=DESKTOP, newcomer=True), person("Bo", newcomer=True)
    ana.page.goto("/")
    ana.page.get_by_role("region", name=title).get_by_role("link", name="With friends").click()
    ana.page.get_by_label("Your name").fill("Ana")
    ana.page.get_by_role("radio", name="3", exact=True).check()
    ana.page.get_by_label("Seat 3").select_option("Easy bot")
    ana.button("Invite friends").click()
    bo.page.goto(ana.page.get_by_label("Invitation link").input_value())
    bo.page.get_by_label("Your name").fill("Bo")
    bo.button("Sit down").click()
    ana.button("Start the game").click()
    settle(bo.page)
    check_accessible(bo.page)

    step = -1
    while True:
        banner, step = ana.page.wait_for_function(NEXT_TO_MOVE, arg=step).json_value()
        if banner == "Game over":
            break
        make_move((ana if banner == "Your" else bo).page, step)

    table = ana.page.url.rpartition("/")[2]
    game = fireside.parse_game(server.get(f"/api/tables/{table}/saved").content).game
    for each in (ana, bo):
        expect(each.page.locator(".results")).to_contain_text(game.ending.text)
        for seat, score in enumerate(game.scores()):
            row = each.page.locator(f".standing[data-seat='{seat}']")
            expect(row.locator(".standing-score")).to_have_text(str(score))
