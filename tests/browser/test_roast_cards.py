"""Roast's pictures, and the cards and house rules of its presets, in a real browser."""

from playwright.sync_api import expect

from fireside.games.roast.effects.special import EFFECTS
from fireside.games.roast.formats.settings import PICTURES

DRAW_CARDS = """async (cards) => {
    const { wholeCard } = await import("/static/games/roast/card.js");
    const { make } = await import("/static/ui/draw.js");
    return cards.map((card) => {
        const printed = { name: "Imp", kind: "special", text: "", effects: {}, ...card };
        const picture = document.body.appendChild(make(wholeCard(printed))).querySelector("use");
        return picture.getBBox().width > 0 && picture.getAttribute("href");
    });
}"""


def test_every_picture_and_every_effect_is_drawn_with_no_game_on_the_page(person):
    page = person().page
    page.goto("/")
    named = [{"picture": picture, "effects": {"heat": 1}} for picture in PICTURES]
    assert page.evaluate(DRAW_CARDS, named) == [f"#roast-{picture}" for picture in PICTURES]
    chosen = page.evaluate(DRAW_CARDS, [{"effects": {effect.key: 1}} for effect in EFFECTS])
    assert len(set(chosen)) == len(EFFECTS)
    assert set(chosen) <= {f"#roast-{picture}" for picture in PICTURES if picture != "special"}
    page.evaluate(DRAW_CARDS, [{"effects": {"bonus": 2, "draw": 3}, "flavour": "<b>Boo</b>"}])
    card = page.locator(".roast-card").last
    expect(card).to_contain_text("<b>Boo</b>")
    expect(card).to_contain_text("+2")
    expect(card.locator(".roast-pip-card")).to_have_count(3)
