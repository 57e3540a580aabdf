"""The puzzle page: trying, missing, watching the solution, and the rating that follows."""

import re

from playwright.sync_api import expect

from fireside import games
from fireside.table.tokens import new_token
from tests.browser.clicking import go_on, press, tab_to
from tests.browser.fitting import SHELL, TIGHTEST, Need, expect_fitting
from tests.browser.people import check_accessible
from tests.server import situations

PANEL = [
    *SHELL,
    Need(".lesson-words h2", text=12, present=True),
    Need(".puzzle-foot .tool", tap=40),
]


def shipped(game):
    return games.hooks(games.find(game)).puzzles.shipped.values()


def raise_then_score():
    """A Roast puzzle, and the presses for each gesture that solves it."""
    for puzzle in shipped("roast"):
        if found := re.fullmatch(r"use blaze 0(\w),smore \1", ",".join(puzzle.solution)):
            stick = found[1]
            blaze = ["hand blaze 0", "use", f"point stick 0{stick}", f"aim stick 0{stick}"]
            return puzzle, [blaze, [f"smore {stick}"]]
    raise AssertionError("no such puzzle is shipped")


def expect_state(page, state, step=None):
    expect(page.locator(".puzzle:has(.stage[aria-busy=false]) [data-state]")).to_have_attribute(
        "data-state", state
    )
    if step is not None:
        expect(page.locator(".lesson-guide")).to_have_attribute("data-step", str(step))


def give_up(page):
    expect_state(page, "going")
    press(page, "end")
    go_on(page)
    expect_state(page, "failed")


def test_a_friends_puzzle_is_solved_by_keyboard_and_the_next_is_missed_and_explained(person):
    ana, (puzzle, (first, second)) = person(), raise_then_score()
    page, words = ana.page, ana.page.locator(".lesson-words")
    page.goto(f"/puzzles/roast/{puzzle.id}")
    expect_state(page, "going", 0)
    for key in first:
        press(page, key)
    ana.button("Undo").press("Enter")
    for step, keys in enumerate((first, second)):
        expect_state(page, "going", step)
        for key in keys:
            tab_to(page, key)
            page.keyboard.press("Enter")
    expect(words).to_contain_text(re.compile(r"Solved!.* Your rating is \d+ \(\+\d+\)"))
    expect(words.get_by_role("heading")).to_be_focused()
    check_accessible(page)

    ana.button("Next").click()
    expect(page).not_to_have_url(re.compile(puzzle.id))
    give_up(page)
    rating = re.search(r"Your rating is (\d+) \(−", words.inner_text())[1]
    expect_fitting(page, PANEL, TIGHTEST)
    ana.button("Try again").click()
    give_up(page)
    expect(words).not_to_contain_text("rating")
    ana.button("Solution").click()
    expect(page.locator(".kit-hinted").first).to_be_visible()

    ana.link("Front page").click()
    expect(ana.link(f"Puzzles Rating {rating}")).to_be_visible()


def test_a_hint_costs_the_first_try_even_if_the_server_hears_of_it_late(person):
    ana = person()
    page, words = ana.page, ana.page.locator(".lesson-words")
    puzzle = next(each for each in shipped("roof") if each.kind == "sacrifice")
    page.goto(f"/puzzles/roof/{puzzle.id}")
    expect_state(page, "going")
    suggested = page.locator(".roof-space[aria-description='Suggested.']")
    ana.excuse("ERR_FAILED")
    page.route("**/api/me/puzzles/roof/*", lambda route: route.abort(), times=1)
    ana.button("Hint").click()
    ana.button("Show the hint").click()
    ana.button("Solution").click()
    spaces = []
    for step in range(len(puzzle.solution)):
        expect(page.locator(".lesson-guide")).to_have_attribute("data-step", str(step))
        if ana.button("Try again").count():
            break
        spaces += [space.get_attribute("data-key") for space in suggested.all()]
        ana.button("Show me").click()
    expect_state(page, "explained")
    # A step's words leave out where a tile goes, so a screen reader must find that on the board.
    assert spaces == [move.split()[-1] for move in puzzle.solution if move.startswith("carry")]
    page.reload()
    expect(words).to_contain_text("You have tried this one before")


def test_an_unsent_try_stays_with_its_person_and_a_damaged_one_blocks_nothing(person, server):
    ana, bo = person(), person()
    puzzle, page = raise_then_score()[0].id, ana.page

    def untried(token):
        return server.get("/api/me/puzzles/roast", token).json()["untried"]

    for each in (ana, bo):
        situations.create(server, each.token, {"name": "Ana"}, {})
    own, other = (server.post("/api/key", each.token, json={}).json()["key"] for each in (ana, bo))
    ana.excuse("status of 4")
    page.goto(f"/carry#key={other}")
    expect(page.get_by_text("It leaves behind")).to_be_visible()
    unsent = {"roof": 5, "roast": [None, [puzzle, "x"], [puzzle, False]]}
    page.evaluate(
        "unsent => localStorage['fireside.puzzles_unsent'] = JSON.stringify(unsent)", unsent
    )
    ana.button("Use my key").click()
    expect(ana.button("Use my key")).to_be_hidden()
    page.goto("/puzzles/roast")
    expect_state(page, "going")
    assert puzzle in untried(bo.token)
    assert server.post("/api/carry", token := new_token(), json={"key": own}).is_success
    assert puzzle not in untried(token)
