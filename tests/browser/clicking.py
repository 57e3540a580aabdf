"""Playing either game by clicking, as a person would."""

from fireside.table.tokens import new_token

# The first of these that is in the scene is pressed.
ROOF_CHOICES = (
    "[data-key=confirm]",
    "[data-key=suggest]",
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
_NEXT_PRESS = """([step, roof, roast]) => {
  const find = (selector) => document.querySelector(selector);
  const shown = Number(find(".live")?.dataset.step);
  if (step !== null && shown !== step) return shown > step && "past";
  if (find(".live.ending") || !find(".stage[aria-busy=false] .kit-prompt.urgent")) return false;
  return (find(".roof") ? roof : roast).find(find) ?? "swap";
}"""


def make_move(page, step=None):
    """Make one sensible gesture on a page whose move it is.

    With a `step`, do nothing if the page goes past it, as it may by ending its own turn.
    """
    asked = [step, ROOF_CHOICES, ROAST_CHOICES]
    choice = page.wait_for_function(_NEXT_PRESS, arg=asked).json_value()
    if choice == "past":
        return
    if choice == "swap":
        for card in page.locator(".roast-hand [aria-pressed]").all()[-3:]:
            card.click()
        swap = "[data-key=swap]:not([aria-disabled])"
        choice = swap if page.locator(swap).count() else "[data-key=end]"
    page.locator(choice).first.click()
    # Lines and discards wait to be confirmed, and so does a space that is too small to be sure of.
    aimed = choice == ".roof-space.open" and page.locator(_AIMED).count()
    if aimed or choice in (".roof-line", "[data-key=suggest]"):
        page.locator("[data-key=confirm]").click()
    elif choice not in ROOF_CHOICES[:-1]:
        go_on(page)


def press(page, key):
    """Press the card, tile or button with this `data-key`."""
    # A refused choice can be pressed too: it then says why. Forcing a click skips Playwright's wait
    # for the scene to be uncovered, which the filter puts back.
    page.locator(f'.stage [data-key="{key}"]').filter(visible=True).click(force=True)


def go_on(page):
    """Let a stick burn if Roast asks, and send at once a move that it is holding."""
    # In one step, since a held move may go by itself between a look and a click.
    page.evaluate("document.querySelector('[data-key=burn], [data-key=go]')?.click()")


def tab_to(page, key):
    """Press Tab, and arrows in a row of cards, until the focus is on this `data-key`."""
    next_key = """key => {
      if (document.activeElement.dataset.key === key) return null;
      const row = document.activeElement.closest("[role=toolbar]");
      return row?.querySelector(`[data-key="${key}"]`) ? "ArrowRight" : "Tab";
    }"""
    for _ in range(60):
        if not (pressed := page.evaluate(next_key, key)):
            return
        page.keyboard.press(pressed)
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
