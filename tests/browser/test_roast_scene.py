"""Roast's scene, in a real browser."""

import pytest
from playwright.sync_api import expect

import fireside
from tests.browser.acting import described, strays
from tests.browser.clicking import expect_fits, make_move, press, sit_down, tab_to
from tests.browser.people import DESKTOP, check_accessible, expect_step, settle
from tests.server.running import played_out


def stick(mallows, level):
    return {"cards": ["mallow"] * mallows, "level": level}


def camp(hand, own=(None, None), rival=(None, None), **changes):
    position = {
        "game": "roast",
        "players": 2,
        "turn": 0,
        "deck": ["mallow"] * 12 + ["fire"],
        "discards": [],
        "hands": [hand, ["gram"] * 7],
        "sticks": [list(own), list(rival)],
        "scores": [0, 0],
        "fires": 0,
        "rules": {"hand_size": len(hand), **changes.pop("rules", {})},
    }
    return fireside.from_position(position | changes)


@pytest.fixture
def sit(person):
    return lambda game, **options: sit_down(person("Ana", **options), game)


def test_picked_mallows_go_on_a_stick_and_a_refused_choice_says_why(sit):
    page = sit(camp(["mallow", "blaze", "gram", "chocolate"]))
    toast = page.locator(".toast")
    expect(page.get_by_role("button", name="Blaze")).to_contain_text("by 2 levels")
    for keys, reason in [
        (["swap"], "First pick the cards to swap."),
        (["hand gram 0", "roast"], "Only mallows go on a stick."),
        (
            ["hand gram 0", "hand blaze 0", "use"],
            "No stick that Blaze can reach has mallows on it.",
        ),
    ]:
        for key in keys:
            press(page, key)
        expect(toast).to_have_text(reason)
    press(page, "hand mallow 0")
    press(page, "roast")
    expect(page.locator(".roast-own").first).to_contain_text("2 mallows at level 0")
    settle(page)
    press(page, "smore a")
    expect(toast).to_have_text("Those mallows need a turn on the fire first.")


def test_a_special_is_aimed_step_by_step_and_can_be_cancelled(sit):
    page = sit(camp(["trickster"], [stick(1, 1), None], [stick(3, 4), stick(2, 0)]))
    step = settle(page)
    for key in ("hand trickster 0", "use", "cancel"):
        press(page, key)
    expect(page.locator(".roast-target")).to_have_count(0)
    for key in ("hand trickster 0", "use", "aim stick 0a", "aim stick 1b"):
        press(page, key)
    expect(page.locator(".toast")).to_contain_text("has had a turn on the fire")
    check_accessible(page)
    expect_step(page, step)
    press(page, "aim stick 1a")
    expect(page.locator(".roast-own").first).to_contain_text("level 4 of 5, worth 12 points")


@pytest.mark.parametrize("keys", [["end"], ["hand mallow 0", "roast"]])
def test_a_turn_that_would_burn_a_stick_worth_scoring_is_questioned(sit, keys):
    page = sit(camp(["mallow", "gram", "chocolate"], [stick(3, 5), None], rules={"actions": 1}))
    step = settle(page)
    expect(page.locator(".roast-own").first).to_contain_text("about to burn")
    for key in keys:
        press(page, key)
    expect(page.get_by_role("dialog")).to_contain_text("stick a (15 points) will burn")
    page.get_by_role("button", name="Go back").click()
    expect_step(page, step)
    press(page, keys[-1])
    page.get_by_role("button", name="Let it burn").click()
    expect(page.locator(".roast-own").first).to_contain_text("Your stick a: empty")


def test_a_turn_is_played_by_keyboard_alone_from_the_bears_on(sit):
    game = camp(
        ["bandit", "gram", "gram", "chocolate"],
        [stick(2, 3), None],
        deck=["bears", "mallow", "mallow", "fire"],
        rules={"hand_size": 5},
    )
    page = sit(game, size=DESKTOP)
    expect(page.locator(".kit-prompt")).to_contain_text("bears")
    check_accessible(page)
    for key in ("feed gram", "smore a", "hand bandit 0", "use", "aim seat 1"):
        tab_to(page, key)
        page.keyboard.press("Enter")
        settle(page)
    expect(page.locator(".roast-me")).to_contain_text("6 scored")
    expect(page.locator(".roast-hand [data-key='hand gram 0']")).to_be_visible()
    expect(page.locator(".stage :focus")).to_have_count(1)


def test_the_table_follows_a_rules_file(sit):
    cards = {
        "gram": {"name": "<b>Biscuit</b>"},
        "imp": {"name": "Imp", "per_pack": 1, "effects": {"heat": 7, "scrounge": 2}},
    }
    rules = {"cards": cards, "sticks": 4, "stick_capacity": 5, "burn_level": 12}
    own, rival = [None, None, None, stick(5, 4)], [None] * 4
    page = sit(camp(["imp"], own, rival, discards=["gram", "gram"], rules=rules))
    expect(page.locator(".roast-card use")).to_have_attribute("href", "#roast-heat")
    for key in ("hand imp 0", "use", "aim stick 0d"):
        press(page, key)
    page.get_by_role("button", name="<b>Biscuit</b>", exact=True).click()
    expect(page.locator(".roast-own").last).to_contain_text("level 11 of 12, worth 55 points")
    expect(page.locator(".roast-hand .roast-card")).to_have_count(2)
    expect_fits(page)


def test_eight_players_fit_a_small_phone_and_the_fire_has_burned_low(sit):
    def late(game):
        view = game.observe(0).to_dict()
        return game.to_act == 0 and view["fires"] == 2 and view["phase"] == "act"

    page = sit(played_out("roast", 8, until=late))
    expect(page.locator(".roast-rival")).to_have_count(7)
    expect_fits(page)
    check_accessible(page)
    assert page.locator(".roast-flames").evaluate("flames => +getComputedStyle(flames).scale") < 0.6


def test_a_hand_full_of_specials_fits_beside_seven_rivals_with_every_text_showing(sit):
    hand = ["mallow", "gram", "ranger", "frosty", "scrounger", "trickster", "blaze"]
    sticks = [[stick(3, 2), stick(3, 5)]] * 8
    page = sit(camp(hand, players=8, hands=[hand] + [[]] * 7, scores=[0] * 8, sticks=sticks))
    expect(page.locator(".roast-card-text").filter(visible=True)).to_have_count(5)
    expect_fits(page)


def test_the_art_is_fetched_once_however_many_pictures_are_drawn(person):
    ana, asked = person(), []
    ana.page.on("request", lambda request: asked.append(request.url))
    page = sit_down(ana, camp(["mallow", "mallow", "gram"]))
    make_move(page)
    expect(page.locator(".roast-own .kit-art")).to_have_count(2)
    assert sum("art.svg" in url for url in asked) == 1


def test_a_rivals_move_is_acted_out_before_the_table_settles(person, server):
    ana, bo = person("Ana"), person("Bo", pace=1, reduced_motion="no-preference")
    table = server.deal(camp(["gram", "chocolate"], [stick(3, 4), None]), [ana.seat, bo.seat])
    watching = bo.open(table)
    watching.evaluate(
        """() => new MutationObserver(() => {
            window.cheered ??= document.querySelector(".kit-cheer")?.textContent;
        }).observe(document.body, {childList: true, subtree: true})"""
    )
    make_move(ana.open(table))
    expect(watching.locator(".roast-rival")).to_contain_text("12 scored")
    assert watching.evaluate("window.cheered") == "+12"
    expect(watching.locator(".kit-motion > *")).to_have_count(0)


def test_animations_leave_every_piece_where_the_engine_has_it(person):
    game = fireside.new_game("roast", 3, seed=12)
    assert strays(person(), game, ["sticks", "scores", "fires"]) == []
    kinds = {event.kind for event in game.events()}
    assert kinds >= {kind.name for kind in game.box.events} - {"draw_short"}


def test_each_kind_of_move_is_put_into_words_for_hints_and_reviews(person):
    words = {
        "roast blaze mallow mallow": "Roast Blaze and Mallow ×2",
        "swap chocolate gram": "Swap Chocolate and Gram",
        "smore b": "Make a s’more from your stick b",
        "feed gram": "Give the bears Gram",
        "use bandit 1": "Use Bandit on P1",
        "use trickster a 1b": "Use Trickster on your stick a and P1’s stick b",
        "use scrounger gram": "Use Scrounger to take Gram",
        "use zippy": "Use Zippy",
        "end": "End the turn",
    }
    assert described(person(), fireside.new_game("roast", 2, seed=1), words) == words
