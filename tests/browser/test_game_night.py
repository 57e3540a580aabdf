"""Hints, undo, one device, and keeping a game moving."""

import re

from playwright.sync_api import expect

import fireside
from tests.browser.people import DESKTOP, check_accessible, expect_step, settle
from tests.server import situations
from tests.server.guests import Guest

BO = ("Bo", situations.BO)
COUNT_NOTES = """
window.notes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { window.notes++; start.call(this, when); };
"""


def press(page, name):
    page.locator(".stage").get_by_role("button", name=name).click()


def test_a_hint_is_highlighted_with_a_reason_until_the_host_turns_hints_off(person, server):
    ana, bo = person(), person("Bo")
    ripe = {"cards": ["mallow"] * 3, "level": 5}
    game = situations.roast(
        turn=1, sticks=[[None, None], [ripe, None]], hands=[[], ["chocolate", *["gram"] * 6]]
    )
    table = server.deal(game, [ana.seat, bo.seat])
    ana.open(table)
    page = bo.open(table)
    bo.button("Hint").click()
    expect(page.locator(".kit-hinted").first).to_be_visible()
    expect(page.locator(".kit-other").first).to_be_visible()
    # The move, its reason, and then the other choice after its own mark.
    expect(page.locator(".callout p")).to_have_text(
        re.compile(r"^\w[^.]+\. \w.+\. The other choice is .+\.$")
    )
    expect(page.locator(".callout .other")).to_have_text(re.compile("^The other choice is"))
    assert settle(page) == 0
    check_accessible(page)
    expect(ana.page.locator(".kit-hinted")).to_have_count(0)
    bo.button("OK").click()
    expect(page.locator(".kit-hinted, .kit-other")).to_have_count(0)
    expect(bo.button("Hint")).to_be_visible()

    ana.button("Menu").click()
    ana.page.get_by_role("switch", name="Hints").click()
    expect(bo.button("Hint")).to_be_hidden()


def test_undo_takes_back_a_slip_but_not_a_move_that_showed_a_card(person, server):
    ana = person()
    page = ana.open(server.deal(situations.roast(), [ana.seat, "easy"]))
    before = page.locator(".stage").inner_text()
    expect(ana.button("Undo")).to_be_disabled()
    press(page, "Roast 3")
    ana.button("Undo").click()
    expect_step(page, 2)
    assert page.locator(".stage").inner_text() == before

    press(page, "Chocolate")
    press(page, "Swap 1")
    expect_step(page, 3)
    ana.button("Undo").click(force=True)
    expect(ana.toast).to_contain_text("until it has shown you something new")
    assert settle(page) == 3


def test_the_recap_tells_what_happened_since_your_turn(person, server):
    ana = person()
    table = server.deal(situations.roast(), [ana.seat, BO])
    page = ana.open(table)
    press(page, "End turn")
    with Guest(server, table, situations.BO) as bo:
        bo.wait_for_turn().play("roast mallow mallow")
        expect(ana.button("Recap")).to_contain_text("Bo put Mallow ×2")
        expect(page.get_by_role("log")).to_contain_text("Bo put Mallow ×2")
        assert page.title().startswith("Bo’s turn")
        bo.play("end")
    expect(ana.banner).to_have_text("Your turn")
    ana.button("Recap").click()
    since = page.get_by_role("dialog").locator("h3:text('Since your turn') + div")
    expect(since).to_contain_text("BoPut Mallow ×2")


def test_the_recap_leaves_out_the_players_name_whatever_that_is(person, server):
    ana = person(size=DESKTOP)
    # Other sentences begin with this name too: "That raised…".
    ripening = {"cards": ["mallow"], "level": 1}
    hand = ["blaze", "gram", "chocolate", *["mallow"] * 4]
    game = situations.roast(
        turn=1, hands=[[], hand], sticks=[[ripening, None], [None, None]], rules={"actions": 4}
    )
    for move in ("roast mallow", "roast mallow mallow", "use blaze 0a"):
        game.play(move)
    page = ana.open(server.deal(game, [ana.seat, ("That", situations.BO)]))
    expect(page.get_by_role("group", name="Recap").locator("p")).to_have_text(
        [
            "Put Mallow on a stick.",
            "Put Mallow ×2 on a stick.",
            "Used Blaze. That raised your stick to level 3.",
        ]
    )
    expect(page.locator(".recap-panel li")).to_have_text(
        ["That used Blaze. That raised your stick to level 3."]
    )


def test_a_stolen_stick_leads_the_news_and_the_routine_is_a_tap_away(person, server):
    ana = person()
    effects = {"trade": True, "actions": 1, "draw": 1}
    sticks = [[{"cards": ["mallow"], "level": level}, None] for level in (4, 1)]
    game = situations.roast(
        turn=1,
        hands=[[], ["weasel", "gram", "chocolate"]],
        sticks=sticks,
        rules={"cards.weasel": {"extra": 1, "effects": effects}},
    )
    for move in ("use weasel a 0a", "smore a", "end"):
        game.play(move)
    page = ana.open(server.deal(game, [ana.seat, BO]))
    theft = "Bo used Weasel. Took your stick in a trade!"
    expect(page.locator(".ticker-text")).to_have_text(f"{theft} Bo scored 4 points.")
    ana.button("Recap").click()
    expect(ana.sheet.locator(".recap-lead :is(li, p)")).to_have_text([theft, "Bo scored 4 points."])
    line = ana.sheet.locator(".recap .to-you")
    expect(line).to_have_text("Used Weasel. Took your stick in a trade!")
    ana.sheet.get_by_role("switch", name="Every detail").check()
    expect(line).to_contain_text("trade! Bo gained 1 action. Drew a card.")


def test_the_bots_moves_are_shown_one_by_one_and_can_be_skipped(person, server):
    # So slow that only skipping can end the wait.
    ana = person(pace=1000)
    game = fireside.new_game("roof", 5, seed=1, first=1)
    table = server.deal(game, [ana.seat, "easy", "easy", "easy", "easy"])
    ana.page.goto(f"/t/{table}")
    expect(ana.button("Skip")).to_be_visible()
    expect(ana.page.locator(".ours")).to_have_count(0)
    ana.button("Skip").click()
    expect(ana.banner).to_have_text("Your turn")


def test_a_tv_shows_the_code_and_the_public_table_even_on_a_players_device(person, server):
    ana = person(size=DESKTOP, on_wifi=True)
    table = server.deal(situations.roast(), [ana.seat, BO])
    page = ana.open(table)
    expect(page.locator(".stage")).to_contain_text("Zippy")
    ana.button("Menu").click()
    with page.expect_popup() as popup:
        ana.link("Big-screen view").click()
    page = popup.value
    expect(page.get_by_role("heading", level=1)).to_have_text("Ana’s turn")
    with Guest(server, table, ana.token) as phone:
        expect(page.locator(".code")).to_have_text(phone.table["code"])
        expect(page.get_by_role("img", name="QR code")).to_be_visible()
        phone.play("roast mallow")
        expect_step(page, 1)
    assert "zippy" not in page.content().lower()
    check_accessible(page)


def test_pass_and_play_hides_each_hand_until_its_owner_has_the_device(person, server):
    ana = person()
    page = ana.page
    page.goto(f"/t/{server.deal(situations.roast(), [ana.seat, ('Bo', ana.token)])}")
    zippy = page.locator(".stage").get_by_role("button", name="Zippy")
    ana.button("I’m Ana").click()
    expect(zippy).to_be_visible()
    press(page, "End turn")

    expect(page.get_by_role("heading", name="Pass to Bo")).to_be_focused()
    assert "Zippy" not in page.locator("body").inner_text()
    check_accessible(page)
    ana.button("I’m Bo").click()
    expect(page.get_by_label("Your hand").filter(visible=True)).to_be_visible()
    expect(zippy).to_have_count(0)
    expect(ana.banner).to_have_text("Bo’s turn")


def test_when_the_turn_clock_runs_out_a_bot_plays_that_turn(person, server):
    ana = person()
    table = server.deal(situations.roast(), [ana.seat, BO], clock=120)
    page = ana.open(table)
    expect(page.get_by_role("timer")).to_contain_text("1:5")
    with Guest(server, table, ana.token) as host:
        host.do("options", clock=2)
        expect(ana.toast).to_contain_text("bot")
        host.until(lambda host: host.view["turn"] == 1).do("options", clock=None)
    expect(ana.banner).to_have_text("Bo’s turn")
    expect(page.get_by_role("timer")).to_be_hidden()
    expect(ana.button("Take my seat back")).to_be_hidden()


def test_a_sound_says_that_it_is_your_turn_unless_it_is_muted(person, server):
    ana = person()
    ana.page.add_init_script(COUNT_NOTES)
    table = server.deal(situations.roast(), [ana.seat, BO])
    with Guest(server, table, situations.BO) as bo:

        def notes_in_a_round():
            step = settle(ana.page)
            ana.page.evaluate("window.notes = 0")
            press(ana.page, "End turn")
            bo.until(lambda bo: bo.step == step + 1).play("end")
            expect_step(ana.page, step + 2)
            return ana.page.evaluate("window.notes")

        ana.open(table)
        assert notes_in_a_round() == 2
        ana.button("Menu").click()
        ana.page.get_by_role("switch", name="Sound").uncheck()
        ana.open(table)
        assert notes_in_a_round() == 0


def test_a_robbed_camper_says_so_once_unless_it_is_muted(person, server):
    ana = person()
    page, said = ana.page, "I will remember that."
    face = page.locator("[data-key='face 1'] .avatar")

    def rob():
        game = situations.roast(hands=[["bandit", *["gram"] * 6], ["gram"]], deck=["fire"])
        table = server.deal(game, [ana.seat, "easy-flint"])
        ana.open(table)
        with Guest(server, table, ana.token) as other_tab:
            other_tab.play("use bandit 1")
        expect(face).to_have_attribute("data-mood", "cross")
        return table

    table = rob()
    expect(page.locator(".kit-bubble")).to_have_text(said)
    expect(page.get_by_role("log").get_by_text(f"Flint: “{said}”")).to_have_count(1)
    page.reload()
    settle(page)
    assert page.get_by_text(said).count() == 0
    with Guest(server, table, ana.token) as other_tab:
        other_tab.play("swap gram")
    expect(page.locator(".standing-words")).to_have_text("Good. I may even smile.")

    ana.button("Menu").click()
    page.get_by_text("Bots: ").click()
    expect(ana.sheet.get_by_text("Bears a grudge")).to_be_visible()
    page.get_by_role("switch", name="Campers’ remarks").uncheck()
    rob()
    assert page.get_by_text(said).count() == 0


def test_a_reaction_reaches_the_others(person, server):
    ana, bo = person(), person("Bo", size=DESKTOP)
    table = server.deal(situations.roast(), [ana.seat, bo.seat])
    ana.open(table)
    bo.open(table)
    first, *_, last = server.get("/api/games").json()["reactions"]
    bo.button(first["label"]).click()
    expect(ana.page.locator(".reaction")).to_have_text(f"{first['emoji']}Bo")
    ana.button("React").click()
    ana.button(last["label"]).click()
    expect(bo.page.get_by_role("log")).to_contain_text(f"Ana: {last['label']}")
