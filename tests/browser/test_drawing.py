"""What a redraw changes, and what it leaves alone."""

import pytest
from playwright.sync_api import expect

from tests.server import situations
from tests.server.guests import Guest

BENCH = """async () => {
    Object.assign(window, await import("/static/ui/sketch.js"), await import("/static/ui/draw.js"));
    window.bench = document.body.appendChild(make(h("div", { id: "bench" })));
    window.heard = [];
}"""
# Rows that each have a field, a list that scrolls, and an animation that the test starts.
ROWS = """keys => draw(bench, keys.map((key) => h(
    "div",
    { "data-key": key, id: key, style: { height: "40px", overflow: "auto" } },
    h("input", { "aria-label": key }),
    h("p", { style: { height: "400px" } }),
)))"""


@pytest.fixture
def page(person):
    page = person().page
    page.goto("/rules/roast")
    page.evaluate(BENCH)
    return page


@pytest.mark.parametrize("listener", ["onclick", "oncaptureclick"])
def test_an_element_that_stays_has_only_the_listener_last_described(page, listener):
    redraw = """([listener, word]) => {
        draw(bench, h("button", { [listener]: word && (() => heard.push(word)) }, "Press"));
    }"""
    page.evaluate(redraw, [listener, None])
    button = page.get_by_role("button", name="Press").element_handle()
    for word in ("first", "second", None, "third"):
        page.evaluate(redraw, [listener, word])
        button.click()
    assert page.evaluate("heard") == ["first", "second", "third"]


def test_a_redrawn_element_is_the_same_as_one_drawn_afresh(page):
    differing = page.evaluate("""() => {
        const sketches = [
            h("p"),
            h("p", { class: ["a", false, "b"], hidden: true, style: { "--x": 1 } }, "<b>", 0),
            h("p", { class: [false], hidden: false, "aria-busy": false }, null, h("b", null, 1)),
            h("p", { title: "t", style: { "--y": 2 } }, svg("a"), [h("b"), "x"], new Text("y")),
            h("p", { title: null }, h("a"), h("i", { "data-key": 1 }), h("i", { "data-key": 1 })),
        ];
        return sketches.flatMap((before, from) => sketches.flatMap((after, to) => {
            draw(bench, before);
            const element = bench.firstChild;
            draw(bench, after);
            const stayed = element === bench.firstChild;
            return stayed && element.cloneNode(true).isEqualNode(make(after)) ? [] : [[from, to]];
        }));
    }""")
    assert differing == []


def test_a_control_holds_what_is_described_whatever_was_done_to_it(page):
    redraw = """() => draw(
        bench,
        h("input", { value: "Ana" }),
        h("input", { type: "checkbox", checked: false }),
        h("select", null, ["a", "b"].map((it) => h("option", { selected: it === "b" }, it))),
        h("input", { type: "range", value: 150, max: 200 }),
    )"""
    page.evaluate(redraw)
    expect(page.get_by_role("slider")).to_have_value("150")
    page.get_by_role("textbox").fill("Bo")
    page.get_by_role("checkbox").check()
    page.get_by_role("combobox").select_option("a")
    page.evaluate(redraw)
    expect(page.get_by_role("textbox")).to_have_value("Ana")
    expect(page.get_by_role("checkbox")).not_to_be_checked()
    expect(page.get_by_role("combobox")).to_have_value("b")


@pytest.mark.parametrize("order", ["abc", "b", "xbyz", "bca", "cba"])
def test_focus_typing_scroll_and_animation_outlast_a_redraw(page, order):
    page.evaluate(ROWS, list("abc"))
    field, row = page.get_by_label("b", exact=True), page.locator("#b")
    field.fill("Zoe")
    field.press("ArrowLeft")
    row.evaluate("row => { row.scrollTop = 9; row.animate({ opacity: [1, 0.9] }, 1e6); }")
    page.evaluate(ROWS, list(order))
    assert page.evaluate("[...bench.children].map((row) => row.id).join('')") == order
    assert row.evaluate("row => [row.scrollTop, row.getAnimations().length]") == [9, 1]
    page.keyboard.type("!")
    expect(field).to_have_value("Zo!e")


def test_the_focus_outlasts_a_move_in_a_browser_that_cannot_move_elements_undisturbed(page):
    page.evaluate("delete Element.prototype.moveBefore")
    page.evaluate(ROWS, list("ab"))
    page.get_by_label("b", exact=True).focus()
    page.evaluate(ROWS, list("ba"))
    expect(page.get_by_label("b", exact=True)).to_be_focused()


def test_a_sibling_that_comes_and_goes_does_not_take_the_focus(page):
    redraw = "skip => draw(bench, skip && h('button', null, 'Skip'), h('button', null, 'Undo'))"
    page.evaluate(redraw, False)
    page.get_by_role("button", name="Undo").focus()
    for skip in (True, False):
        page.evaluate(redraw, skip)
        expect(page.get_by_role("button", name="Undo")).to_be_focused()


def test_a_friend_sitting_down_does_not_disturb_someone_who_is_typing(person, server):
    ana, cy = person(), person("Cy", newcomer=True)
    table = situations.create(server, ana.token, {"name": "Ana"}, {}, {})
    cy.page.goto(f"/t/{table}")
    name = cy.page.get_by_label("Your name")
    name.fill("Cy")
    name.press("ArrowLeft")
    with Guest(server, table, situations.BO) as bo:
        bo.do("sit", name="Bo")
        expect(cy.page.get_by_role("heading", name="Waiting for Ana and 1 more")).to_be_visible()
    cy.page.keyboard.type("and")
    expect(name).to_have_value("Candy")
