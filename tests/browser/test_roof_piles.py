"""Roof with open piles, in a real browser."""

from playwright.sync_api import expect

import fireside
from tests.browser.acting import Puppet, frame_of
from tests.browser.clicking import press
from tests.browser.fitting import TIGHTEST, Need, faults, resize
from tests.browser.test_roof_fits import crowded


def test_open_piles_can_be_looked_through_while_the_game_goes_on(person):
    game = fireside.new_game("roof", 2, seed=1, rules={"open_piles": True})
    bot = fireside.make_bot("medium", seed=1)
    while game.to_act != 0 or not (view := game.observe(0).to_dict())["kept"][1]["set_points"]:
        game.play(bot.choose(game.observe(game.to_act)))
    puppet = Puppet(person(), game)
    page, kept = puppet.page, view["kept"][1]
    expect(page.locator(".roof-total")).to_have_text([f"{n} points" for n in view["scores"]])
    expect(page.locator(".roof-hand")).to_be_visible()
    expect(page.locator(".kit-open")).to_have_count(0)
    press(page, "pile 1")
    pile = page.locator(".roof-kept").last
    expect(pile.locator(".roof-card")).to_have_count(len(kept["cards"]))
    expect(pile.locator(".scoring")).to_have_count(len(kept["set_points"]))
    puppet.show(frame_of(game, None), interactive=False)
    expect(page.locator(".kit-open .roof-card")).to_have_count(sum(view["kept_sizes"]))
    puppet.show(frame_of(fireside.new_game("roof", 2, seed=1)))
    expect(page.locator(".roof-peek, .roof-total")).to_have_count(0)


def test_the_way_to_the_piles_is_a_finger_tall_and_covers_no_tile(person):
    puppet = Puppet(person(), crowded(2))
    for players in (2, 5):
        puppet.show(frame_of(crowded(players, open_piles=True)))
        for size in TIGHTEST:
            resize(puppet.page, size)
            peeks = [each.bounding_box() for each in puppet.page.locator(".roof-peek").all()]
            assert [min(box["width"], box["height"]) for box in peeks] == [44] * players
            assert faults(puppet.page, [Need(".roof-tile", present=True)]) == []
