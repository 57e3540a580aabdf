"""What is read turns round for Arabic, while the table and the order of play do not."""

import pytest

from tests.browser.clicking import sit_down
from tests.browser.test_roast_fits import full_table
from tests.browser.test_roof_fits import crowded

_MIDDLES = """(all) => all.map((each) => {
    const { x, width } = each.getBoundingClientRect();
    return x + width / 2;
})"""


@pytest.mark.parametrize(
    ("game", "table"),
    [
        (full_table(4), ".roast-rival, .roast-own, .roast-pile"),
        (crowded(), ".roof-tile, .roof-player, .roof-pile"),
    ],
    ids=["roast", "roof"],
)
def test_the_bars_and_the_hand_are_mirrored_and_the_table_is_not(person, game, table):
    page = sit_down(person(), game)
    read = ".bar > .tool:visible, .strip > .tool:visible, [data-key=hand] > [data-key]"
    fixed, turning = (page.locator(each).evaluate_all(_MIDDLES) for each in (table, read))
    assert min(len(fixed), len(turning)) > 6
    page.evaluate("document.dir = 'rtl'")
    mirrored = [page.viewport_size["width"] - x for x in turning]
    assert page.locator(table).evaluate_all(_MIDDLES) == pytest.approx(fixed, abs=1)
    assert page.locator(read).evaluate_all(_MIDDLES) == pytest.approx(mirrored, abs=1)
