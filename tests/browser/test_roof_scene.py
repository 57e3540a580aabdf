"""The Roof is on Fire's scene, in a real browser."""

import pytest
from playwright.sync_api import expect

import fireside
from tests.browser.acting import Puppet, details_of, frame_of, strays
from tests.browser.clicking import press, sit_down, tab_to
from tests.browser.people import DESKTOP, check_accessible, expect_step, settle

HAND = ["drop1", "drop6", "logs2", "wheel5", "bricks1", "arrow3"]
PAID = ("line e6 h6", "discard logs2", "discard bricks1", "keep drop6", "keep wheel5")

_DOUBLE_TAP = """(line) => {
    const { right, y, height } = line.getBoundingClientRect();
    const place = { bubbles: true, clientX: right - 4, clientY: y + height / 2 };
    // All are made first, so that a busy machine cannot spread their times.
    const taps = [0, 1].map(() => [
        new PointerEvent("pointerdown", { ...place, pointerType: "touch" }),
        new MouseEvent("click", { ...place, detail: 1 }),
    ]);
    let button;
    for (const tap of taps) {
        button = document.elementFromPoint(place.clientX, place.clientY).closest("button");
        for (const event of tap) button.dispatchEvent(event);
    }
    return button.dataset.key;
}"""

# Not what the page would suggest.
ODD_PAYMENT = "discard drop6, discard wheel5, keep bricks1, keep logs2"

_FOLLOW_HINT = """async ([frame, presses, hint]) => {
    const { loadScene } = await import("/static/games/load.js");
    let sent = null;
    const scene = await loadScene("roof", async (moves) => { sent = moves });
    document.body.replaceChildren(...scene.elements);
    scene.show(frame, { interactive: true });
    for (const key of presses) scene.surface.find(key).click();
    scene.highlight(hint);
    for (let taps = 0; taps < 2 && !sent; taps++) {
        document.querySelector("button.kit-hinted:not(.roof-tile)").click();
    }
    return sent;
}"""


def lawn(*moves, players=2, **changes):
    """Row 6 reads drop, logs, wheel, bricks."""
    position = {
        "game": "roof",
        "players": players,
        "turn": 0,
        "house": {"f6": ["logs", "drop"], "g6": ["wheel"], "f7": ["hammers"], "g7": ["hammers"]},
        "yard": {"e6": "drop", "h6": "bricks"},
        "deck": ["arrow1", "arrow1", "arrow2", "logs1", "logs1", "logs3"],
        "market": ["bricks6", "drop3", "wheel2", "wheel4"],
        "discards": [],
        "hands": [HAND, *[[]] * (players - 1)],
        "saved": [[]] * players,
    }
    game = fireside.from_position(position | changes)
    for move in moves:
        game.play(move)
    return game


def drawn(*moves, **changes):
    return lawn("draw deck", "draw deck", *moves, **changes)


@pytest.fixture
def sit(person):
    return lambda game, **options: sit_down(person("Ana", **options), game)


def labels(page, selector):
    return page.locator(selector).evaluate_all("all => all.map((each) => each.ariaLabel)")


def test_the_market_keeps_its_places_and_a_card_over_the_limit_says_why(sit):
    page = sit(lawn())
    before = labels(page, ".roof-stalls > *")
    page.get_by_role("button", name="Take drop 3").click()
    expect(page.get_by_role("button", name="Take arrow 1")).to_be_visible()
    settle(page)
    after = [label.replace("drop 3", "arrow 1") for label in before]
    assert labels(page, ".roof-stalls > *") == after
    press(page, f"market {after.index('Take bricks 6')}")
    expect(page.locator(".toast")).to_contain_text("7 at most, and this would make 9")


def test_a_line_is_one_gesture_whose_cards_can_be_changed_or_cancelled(sit):
    page = sit(drawn())
    step = settle(page)
    expect(page.locator(".roof-band.playable")).to_have_count(1)
    press(page, "f7")
    expect(page.locator(".toast")).to_contain_text("short of hammers ×2")
    press(page, "g6")
    assert labels(page, ".roof-card.keep") == ["drop 6, Keep", "wheel 5, Keep"]
    check_accessible(page)
    press(page, "cancel")
    expect(page.locator(".roof-card.keep")).to_have_count(0)
    expect_step(page, step)
    for key in ("line e6 h6", "hand drop1 0", "hand wheel5 0"):
        press(page, key)
    assert labels(page, ".roof-card.keep") == ["drop 1, Keep", "logs 2, Keep"]
    press(page, "confirm")
    expect(page.locator("[data-key='seat 0']")).to_contain_text("4 held, 2 kept")
    assert labels(page, ".roof-hand .roof-card") == ["drop 6", "arrow 1", "arrow 1", "arrow 3"]
    settle(page)
    press(page, "g6")
    press(page, "g5")
    expect(page.get_by_role("gridcell", name="Gap: House, lower right.")).to_be_visible()


def test_a_double_tap_on_a_line_does_not_press_what_appears_under_it(sit):
    page = sit(drawn())
    page.locator("[data-key='line e6 h6']").dblclick()
    expect(page.locator("[data-key=confirm]")).to_have_text("Play line +11")
    expect(page.locator("[data-key='seat 0']")).to_contain_text("0 kept")


def test_nor_does_an_iphones_which_calls_each_tap_the_first(sit):
    page = sit(drawn())
    assert page.locator("[data-key='line e6 h6']").evaluate(_DOUBLE_TAP) == "confirm"
    # A move would have made the stage busy at once.
    assert page.locator(".stage").get_attribute("aria-busy") == "false"
    expect(page.locator("[data-key=confirm]")).to_have_text("Play line +11")
    expect(page.locator("[data-key='seat 0']")).to_contain_text("0 kept")


def test_every_line_is_reached_by_stepping_on_from_the_first(sit):
    game = drawn()
    page = sit(game)
    page.locator(".roof-line").first.click()
    lines = sorted(f"chosen {move}" for move in game.legal_moves() if str(move).startswith("line"))
    seen = []
    for _ in lines:
        seen.append(page.locator(".roof-band.chosen").get_attribute("data-key"))
        press(page, "next")
    assert sorted(seen) == lines


def test_a_small_space_is_chosen_by_a_tap_near_it_and_then_confirmed(sit):
    page = sit(drawn(*PAID), size={"width": 568, "height": 300})
    step = settle(page)
    press(page, "f5")
    expect(page.locator("[data-key=f5] .of-logs")).to_be_visible()
    box = page.locator("[data-key=h7]").bounding_box()
    page.mouse.click(box["x"] + box["width"] + 8, box["y"])
    expect(page.locator("[data-key=h7] .of-logs")).to_be_visible()
    press(page, "other")
    press(page, "next")
    expect(page.locator("[data-key=g5] .of-wheel")).to_be_visible()
    assert settle(page) == step
    press(page, "confirm")
    expect(page.locator(".roof-tile.of-wheel[data-key=g5]")).to_be_visible()


def test_the_lit_buttons_play_the_hinted_gesture_whatever_was_half_chosen(person):
    page = person().page
    page.goto("/")
    for before, presses, hint in [
        ((), ["line e6 h6"], "end"),
        ((), ["line e6 h6"], "line f6 g6, discard logs2, discard wheel5"),
        ((), [], f"line e6 h6, {ODD_PAYMENT}"),
        ((), ["line e6 h6"], f"line e6 h6, {ODD_PAYMENT}"),
        (PAID, ["f6"], "carry g6 g5"),
        (("line e6 h6",), [], ODD_PAYMENT),
        (("line e6 h6", "discard logs2", "discard bricks1"), [], "keep drop1, keep wheel5"),
    ]:
        game, moves = drawn(*before), hint.split(", ")
        shown = frame_of(game) | {"move_details": details_of(game, moves)}
        assert page.evaluate(_FOLLOW_HINT, [shown, presses, moves]) == moves
        for move in moves:
            game.play(move)


def test_the_top_discard_is_the_last_one_made_even_if_it_was_not_seen_to_fall(sit):
    page = sit(drawn("line e6 h6", "discard wheel5", "discard bricks1"))
    assert labels(page, "[data-key=discards] .roof-card") == ["bricks 1"]


def test_a_line_can_be_traced_from_end_to_end(sit):
    page = sit(drawn(), size=DESKTOP)
    page.locator("[data-key=g6]").drag_to(page.locator("[data-key=e6]"))
    expect(page.locator("[data-key='chosen line e6 g6']")).to_be_visible()
    assert labels(page, ".roof-card.keep") == ["drop 6, Keep"]


def test_a_tap_that_slides_onto_the_next_tile_is_still_a_tap(sit):
    page = sit(drawn())
    box = page.locator("[data-key=g6]").bounding_box()
    start = {"x": box["x"] + box["width"] / 2, "y": box["y"] + 2}
    finger = page.context.new_cdp_session(page)
    for kind, points in [("Start", [start]), ("Move", [start | {"y": box["y"] - 8}]), ("End", [])]:
        finger.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    expect(page.locator("[data-key='chosen line e6 h6']")).to_be_visible()
    expect(page.locator(".toast")).to_have_count(0)


def test_the_prompt_offers_only_what_can_be_done(person):
    puppet = Puppet(person(), drawn())
    prompt = puppet.page.locator(".kit-prompt")
    puppet.show(frame_of(drawn()))
    expect(prompt).to_have_text("Pick a glowing line, or end your turn and save your cards.")
    puppet.show(frame_of(drawn(deck=["arrow1", "arrow2"])))
    expect(prompt).to_have_text("Last turn! Pick a glowing line.")
    puppet.show(frame_of(drawn()), only=["line e6 h6"])
    expect(prompt).to_have_text("Pick a glowing line.")
    puppet.show(frame_of(drawn(*PAID)), only=["carry f6 f5"])
    puppet.page.evaluate("scene.aim('f5')")
    expect(prompt).to_have_text("Carry it there.")
    puppet.show(frame_of(drawn()), only=["end"])
    expect(prompt).to_have_text("Press End turn.")
    puppet.show(frame_of(lawn("draw deck", deck=["arrow1"])))
    expect(prompt).to_contain_text("Draw 1 card from the market (")


def test_at_the_hand_limit_only_cards_that_were_picked_are_discarded(person):
    game = drawn("end", rules={"hand_limit": 6})
    puppet = Puppet(person(), game)
    page, shown = puppet.page, frame_of(game)
    puppet.show(shown, "hand drop1 0", "unready")
    expect(page.locator(".toast")).to_contain_text("pick 1 card")
    puppet.show(shown, "hand drop1 0", "hand arrow3 0", "confirm")
    assert puppet.sent == ["discard drop1", "discard arrow3"]
    puppet.show(shown, "suggest")
    assert labels(page, ".roof-card.discard") == ["drop 1, Discard", "bricks 1, Discard"]
    puppet.show(shown, "suggest", "hand bricks1 0", "hand arrow3 0")
    assert labels(page, ".roof-card.discard") == ["drop 1, Discard", "arrow 3, Discard"]


def test_a_lit_line_shows_the_points_of_the_hinted_payment(person):
    puppet = Puppet(person(), drawn())
    puppet.show(frame_of(drawn()))
    puppet.highlight(["line e6 h6", *ODD_PAYMENT.split(", ")])
    lit = puppet.page.locator(".button.kit-hinted")
    expect(lit).to_have_text("+3")
    lit.click()
    expect(lit).to_have_text("Play line +3")
    expect(puppet.page.locator(".roof-hand .kit-hinted")).to_have_count(0)
    # With other cards, it is no longer the hint.
    puppet.page.locator("[data-key='hand drop6 0']").click()
    expect(lit).to_have_count(0)


def test_a_mistaken_payment_is_offered_again_as_it_was_made(person):
    puppet, played = Puppet(person(), drawn()), ["line e6 h6", *ODD_PAYMENT.split(", ")]
    puppet.show(frame_of(drawn()))
    puppet.highlight([], played)
    expect(puppet.page.locator(".button.kit-other")).to_have_text("+3")
    puppet.highlight(["line e6 h6", "keep drop6"], played)
    words = "(moves) => scene.describeGesture(moves, ['line e6 h6', 'keep drop6'], 0, true)"
    assert puppet.page.evaluate(words, played) == "Play this line. Keep bricks 1 and logs 2"


def test_a_review_marks_one_card_of_twins_and_a_hint_puts_it_up_for_discarding(person):
    game = drawn("end", rules={"hand_limit": 7})
    puppet = Puppet(person(), game)
    for interactive, mark, label in [
        (True, "discard", "arrow 1, Discard"),
        (False, "kit-hinted", "arrow 1"),
    ]:
        puppet.show(frame_of(game), interactive=interactive)
        puppet.highlight(["discard arrow1"])
        assert labels(puppet.page, f".roof-hand .{mark}") == [label]


def test_a_game_resumed_in_the_middle_of_a_line_can_be_finished(sit):
    page = sit(drawn("line e6 h6", "discard wheel5"))
    assert labels(page, ".roof-card.discard") == ["bricks 1, Discard"]
    expect(page.locator("[data-key=cancel]")).to_have_count(0)
    page.get_by_role("button", name="Finish line +8").click()
    expect(page.locator(".roof-space.open")).to_have_count(6)


def test_a_whole_turn_is_played_by_keyboard_alone(sit):
    page = sit(lawn(rules={"hand_limit": 3}), size=DESKTOP)
    keys = ("deck", "deck", "line e6 h6", "confirm", "g6", "f5", "end", "hand arrow3 0", "confirm")
    for key in keys:
        tab_to(page, key)
        page.keyboard.press("Enter")
        settle(page)
        expect(page.locator(".stage :focus")).to_have_count(1)
    expect(page.locator(".kit-prompt")).to_have_text("Bo 1’s turn")
    assert labels(page, ".roof-hand .roof-card") == ["drop 1", "arrow 1", "arrow 1"]


def test_nothing_on_the_page_depends_on_what_the_kept_piles_hold(sit):
    def scene(kept):
        page = sit(drawn(saved=[kept, []]))
        press(page, "line e6 h6")
        return page.locator(".kit-surface").inner_html()

    assert scene(["logs4", "logs5", "logs6"]) == scene(["hammers1", "bricks2", "wheel1"])


def test_animations_leave_every_piece_where_the_engine_has_it(person):
    game = fireside.new_game("roof", 3, seed=14)
    assert strays(person(), game, ["house", "yard", "market", "kept_sizes", "last_turn"]) == []
    kinds = {event.kind for event in game.events()}
    assert kinds >= {kind.name for kind in game.box.events} - {"draw_skipped"}
