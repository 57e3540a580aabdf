"""The Roof is on Fire's scene, in a real browser."""

import pytest
from playwright.sync_api import expect

import fireside
from tests.browser.acting import described, strays
from tests.browser.clicking import expect_fits, press, sit_down, tab_to
from tests.browser.people import DESKTOP, check_accessible, expect_step, settle

HAND = ["drop1", "drop6", "logs2", "wheel5", "bricks1", "arrow3"]
SYMBOLS = ["drop", "hammers", "logs", "bricks", "wheel", "arrow"]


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
    expect(page.locator(".toast")).to_contain_text("may total 7 at most, and that makes 9")


def test_a_line_is_one_gesture_whose_cards_can_be_changed_or_cancelled(sit):
    page = sit(drawn())
    step = settle(page)
    expect(page.locator(".roof-band.playable")).to_have_count(1)
    press(page, "f7")
    expect(page.locator(".toast")).to_contain_text("short of 2 hammers")
    press(page, "g6")
    assert labels(page, ".roof-card.keep") == ["drop 6, keep", "wheel 5, keep"]
    check_accessible(page)
    press(page, "cancel")
    expect(page.locator(".roof-card.keep")).to_have_count(0)
    expect_step(page, step)
    for key in ("line e6 h6", "hand drop1 0", "hand wheel5 0"):
        press(page, key)
    assert labels(page, ".roof-card.keep") == ["drop 1, keep", "logs 2, keep"]
    press(page, "confirm")
    expect(page.locator("[data-key='seat 0']")).to_contain_text("4 held, 2 kept")
    assert labels(page, ".roof-hand .roof-card") == ["drop 6", "arrow 1", "arrow 1", "arrow 3"]
    settle(page)
    press(page, "g6")
    press(page, "g5")
    expect(page.locator(".roof-board")).to_contain_text("wheel on g5")


def test_a_double_tap_on_a_line_does_not_press_what_appears_under_it(sit):
    page = sit(drawn())
    page.locator("[data-key='line e6 h6']").dblclick()
    expect(page.locator("[data-key=confirm]")).to_have_text("Play line +11")
    expect(page.locator("[data-key='seat 0']")).to_contain_text("0 kept")


def test_a_line_can_be_traced_from_end_to_end(sit):
    page = sit(drawn(), size=DESKTOP)
    page.locator("[data-key=g6]").drag_to(page.locator("[data-key=e6]"))
    expect(page.locator("[data-key='chosen line e6 g6']")).to_be_visible()
    assert labels(page, ".roof-card.keep") == ["drop 6, keep"]


def test_a_game_resumed_in_the_middle_of_a_line_can_be_finished(sit):
    page = sit(drawn("line e6 h6", "discard wheel5"))
    assert labels(page, ".roof-card.discard") == ["bricks 1, discard"]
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


def test_five_players_and_five_rings_fit_a_small_phone(sit):
    arms = [[f"{c}{row}" for c in columns] for columns in ("edcb", "hijk") for row in (6, 7)]
    arms += [[f"{c}{row}" for row in rows] for rows in ((5, 4, 3, 2), (8, 9, 10, 11)) for c in "fg"]
    spaces = [space for arm in arms for space in arm]
    tiles = SYMBOLS * 6
    house = {stack: [tiles.pop()] for stack in ("f6", "g6", "f7", "g7")}
    game = drawn(players=5, house=house, yard=dict(zip(spaces, tiles, strict=True)))
    page = sit(game)
    expect(page.locator(".roof-tile")).to_have_count(36)
    expect_fits(page)
    check_accessible(page)
    boxes = page.locator(".roof-tile, .roof-space, .roof-player, .roof-stalls > *, .roof-pile")
    overlaps = """all => {
        const boxes = all.map((each) => each.getBoundingClientRect());
        return boxes.filter((a) => boxes.some((b) => a !== b &&
            a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)).length;
    }"""
    assert boxes.evaluate_all(overlaps) == 0


def test_animations_leave_every_piece_where_the_engine_has_it(person):
    game = fireside.new_game("roof", 3, seed=14)
    assert strays(person(), game, ["house", "yard", "market", "kept_sizes", "last_turn"]) == []
    kinds = {event.kind for event in game.events()}
    assert kinds >= {kind.name for kind in game.box.events} - {"draw_skipped"}


def test_each_kind_of_move_is_put_into_words_for_hints_and_reviews(person):
    words = {
        "draw deck": "Draw from the deck",
        "draw arrow1": "Take arrow 1 from the market",
        "line e6 h6": "Play the line from e6 to h6",
        "discard drop2": "Discard drop 2",
        "keep logs6": "Keep logs 6",
        "carry f6 e7": "Carry the tile on f6 to e7",
        "end": "End the turn",
    }
    assert described(person(), fireside.new_game("roof", 2, seed=1), words) == words
