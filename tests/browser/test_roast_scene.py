"""Roast's scene, in a real browser."""

import pytest
from playwright.sync_api import expect

import fireside
from tests.browser.acting import Puppet, frame_of, strays
from tests.browser.camps import RULES, camp, stick
from tests.browser.clicking import expect_fits, make_move, press, sit_down, tab_to
from tests.browser.people import DESKTOP, check_accessible, expect_step, settle
from tests.server.running import played_out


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
    for key in ("hand trickster 0", "use", "point stick 0a", "point seat 1", "aim stick 1b"):
        press(page, key)
    expect(page.locator(".toast")).to_contain_text("has had a turn on the fire")
    check_accessible(page)
    expect_step(page, step)
    press(page, "aim stick 1a")
    expect(page.locator(".roast-own").first).to_contain_text("level 4 of 5, worth 12 points")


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
    for key in ("feed gram", "smore a", "hand bandit 0", "use", "point seat 1", "aim seat 1"):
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
    expect(page.locator(".roast-card-picture > svg > use")).to_have_attribute("href", "#roast-heat")
    for key in ("hand imp 0", "use", "point stick 0d"):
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


def test_a_hand_full_of_specials_fits_beside_seven_rivals_and_each_text_can_be_read(sit):
    hand = ["mallow", "gram", "ranger", "frosty", "scrounger", "trickster", "blaze"]
    sticks = [[stick(3, 2), stick(3, 5)]] * 8
    page = sit(camp(hand, players=8, hands=[hand] + [[]] * 7, scores=[0] * 8, sticks=sticks))
    legend = camp(hand).observe(0).legend()["cards"]
    for special in hand[2:]:
        press(page, f"hand {special} 0")
        expect(page.locator(".kit-prompt")).to_have_text(legend[special]["text"])
        expect_fits(page)
        press(page, f"hand {special} 0")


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
            window.cheered ??= document.querySelector(".flourish")?.textContent;
        }).observe(document.body, {childList: true, subtree: true})"""
    )
    make_move(ana.open(table))
    expect(watching.locator(".roast-rival")).to_contain_text("12 scored")
    assert watching.evaluate("window.cheered") == "+12"
    expect(watching.locator(".kit-motion > *")).to_have_count(0)


def test_animations_leave_every_piece_where_the_engine_has_it(person):
    more = RULES | {"bears_demand": {"gram": 2, "mallow": 1}, "long_night": True}
    fields = ["sticks", "scores", "fires", "stalled", "actions_left", "in_last_round"]
    ana, events = person(), []
    for seed, rules in [(12, None), (2, more)]:
        game = fireside.new_game("roast", 3, seed=seed, rules=rules)
        assert strays(ana, game, fields) == []
        events += game.events()
    kinds = {event.kind for event in events}
    assert kinds >= {kind.name for kind in game.box.events} - {"draw_short"}
    assert any("bonus" in event.details for event in events)


def test_each_visit_of_the_bears_looks_different_even_after_a_reload(sit):
    deck = ["bears", "bears", "mallow", "mallow", "fire"]
    page = sit(camp(["gram", "gram"], [stick(2, 3), None], deck=deck, rules={"hand_size": 3}))
    for bears, words in [(2, "will come 2 times"), (1, "are hungry")]:
        page.reload()
        expect(page.locator(".kit-prompt")).to_contain_text(words)
        expect(page.locator(".roast-visits > *")).to_have_count(bears)
        step = settle(page)
        press(page, "feed gram")
        expect_step(page, step + 1)
    expect(page.locator(".roast-visits")).to_have_count(0)


def test_the_top_discard_is_the_last_one_made_even_after_a_reload(sit):
    page = sit(camp(["chocolate", "gram"], discards=["mallow"]))
    top = page.locator("[data-key=discards] [role=img]")
    for key in ("hand chocolate 0", "swap"):
        press(page, key)
    expect(top).to_have_attribute("title", "Chocolate")
    page.reload()
    expect(top).to_have_attribute("title", "Chocolate")


def test_the_prompt_claims_no_turn_that_cannot_be_played(person):
    game = camp(["mallow"])
    puppet = Puppet(person(), game)
    puppet.show(frame_of(game), "end", interactive=False)
    expect(puppet.page.locator(".kit-prompt")).to_have_text("")
    expect(puppet.page.locator(".toast")).to_have_text("You cannot move just now.")
    puppet.show(frame_of(game, 1), interactive=False)
    expect(puppet.page.locator(".kit-prompt")).to_have_text("P0’s turn")
