"""Playing either game by clicking, as a person would."""

from playwright.sync_api import expect

from fireside.table.tokens import new_token

# The first of these that is in the scene is pressed.
ROOF_CHOICES = (
    "[data-key=confirm]",
    ".roof-space.open",
    ".roof-line",
    "[data-key=deck]:not([aria-disabled])",
    "button[data-key^=market]:not([aria-disabled])",
    "[data-key=end]",
)
ROAST_CHOICES = (
    "[data-key=burn]",
    "[data-key=go]",
    "[data-key^=feed].primary",
    "[data-key^=smore].primary",
    "[data-key=roast].primary",
)
_AIMED = ".roof-space .roof-chip"
_READY = """step => {
  const shown = Number(document.querySelector(".live")?.dataset.step);
  if (step !== null && shown !== step) return shown > step && "past";
  if (document.querySelector(".live.ending")) return "ending";
  return document.querySelector(".stage[aria-busy=false] .kit-prompt.urgent") && "choosing";
}"""
_FIRST_PRESENT = "choices => choices.find((choice) => document.querySelector(choice))"


def make_move(page, step=None):
    """Make one sensible gesture on a page whose move it is, or let the page end its turn.

    With a `step`, do nothing if the page has already gone past it, as it may by itself.
    """
    state = page.wait_for_function(_READY, arg=step).json_value()
    if state == "past":
        return
    if state == "ending":
        expect(page.locator(".live.ending")).to_have_count(0)
    elif page.locator(".roof").count():
        _move_in_roof(page)
    else:
        _move_in_roast(page)


def press(page, key):
    """Press the card, tile or button with this `data-key`."""
    # A refused choice can be pressed too: it then says why.
    page.locator(f'.stage [data-key="{key}"]').click(force=True)


def go_on(page):
    """Let a stick burn if Roast asks, and send at once a move that it is holding."""
    # In one step, since a held move may go by itself between a look and a click.
    page.evaluate("document.querySelector('[data-key=burn], [data-key=go]')?.click()")


def tab_to(page, key):
    """Press Tab until the focus is on the control with this `data-key`."""
    for _ in range(60):
        if page.evaluate("document.activeElement.dataset.key") == key:
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"the keyboard cannot reach {key!r}")


def sit_down(person, game):
    """Open a game from seat 0, opposite people who never move."""
    others = [(f"Bo {seat}", new_token()) for seat in range(1, game.players)]
    return person.open(person.server.deal(game, [person.seat, *others]))


def expect_fits(page):
    """The whole scene is in sight, with no scrolling."""
    spill = (
        "stage => [stage.scrollWidth - stage.clientWidth, stage.scrollHeight - stage.clientHeight]"
    )
    assert page.locator(".stage").evaluate(spill) == [0, 0]


def _move_in_roof(page):
    choice = page.evaluate(_FIRST_PRESENT, ROOF_CHOICES)
    page.locator(choice).first.click()
    # A line waits to be confirmed, and so does a space that is too small to be sure of.
    if choice == ".roof-line" or (choice == ".roof-space.open" and page.locator(_AIMED).count()):
        page.locator("[data-key=confirm]").click()


def _move_in_roast(page):
    choice = page.evaluate(_FIRST_PRESENT, ROAST_CHOICES)
    if choice is None:
        for card in page.locator(".roast-hand [aria-pressed]").all()[-3:]:
            card.click()
        choice = page.evaluate(
            _FIRST_PRESENT, ["[data-key=swap]:not([aria-disabled])", "[data-key=end]"]
        )
    page.locator(choice).first.click()
    go_on(page)
