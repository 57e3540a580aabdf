"""Roast's pictures, and the cards and house rules of its presets, in a real browser."""

from playwright.sync_api import expect

from fireside.games.roast.formats.settings import PICTURES
from fireside.table.presentation.frames import narrated
from tests.browser.acting import Puppet, frame_of
from tests.browser.camps import RULES, camp, stick
from tests.browser.fitting import TIGHTEST
from tests.browser.test_roast_fits import LONG_NAME, expect_all_fit, full_table

# Every pause that acting out these events asks for, and the flourishes that it puts up.
ACT_OUT = """async ([events, frame]) => {
    const [pauses, moments] = [[], new Set()];
    scene.motion.pause = async (milliseconds) => {
        pauses.push(milliseconds);
        for (const each of document.querySelectorAll(".flourish")) moments.add(each.textContent);
    };
    await scene.animate(events, frame, { pace: 1 });
    for (const each of document.querySelectorAll(".flourish")) each.remove();
    return { pauses, moments: [...moments] };
}"""

DRAW_CARDS = """async (cards) => {
    const { wholeCard } = await import("/static/games/roast/card.js");
    const { make } = await import("/static/ui/draw.js");
    return cards.map((card) => {
        const printed = { name: "Imp", kind: "special", text: "", effects: {}, ...card };
        const picture = document.body.appendChild(make(wholeCard(printed))).querySelector("use");
        return picture.getBBox().width > 0 && picture.getAttribute("href");
    });
}"""


def test_every_picture_is_drawn_with_no_game_on_the_page(person):
    page = person().page
    page.goto("/")
    named = [{"picture": picture, "effects": {"heat": 1}} for picture in PICTURES]
    assert page.evaluate(DRAW_CARDS, named) == [f"#roast-{picture}" for picture in PICTURES]
    page.evaluate(DRAW_CARDS, [{"effects": {"bonus": 2, "draw": 3}, "flavour": "<b>Boo</b>"}])
    card = page.locator(".roast-card").last
    expect(card).to_contain_text("<b>Boo</b>")
    expect(card).to_contain_text("+2")
    expect(card.locator(".roast-pip-card")).to_have_count(3)


def test_the_scene_offers_and_shows_the_new_cards_and_rules(person):
    hand = ["mallow", "shiny", "shield", "ghost", "gram", "chocolate"]
    own = [{"cards": ["mallow", "shiny"], "level": 3}, None]
    puppet = Puppet(person(), camp(hand, own, rules=RULES))
    for check in (_cards_that_wait, _lacking, _attacks, _bears, _last_round, _fitting):
        check(puppet, hand, own)


def _buttons(page):
    return page.locator(".kit-actions .button")


def _act_out(puppet, game, move, without=None):
    puppet.show(frame_of(game))
    game.play(move)
    seen = game.observe(0)
    events = [each for each in narrated(seen, seen.events(0), "AB") if each["kind"] != without]
    return puppet.page.evaluate(ACT_OUT, [events, frame_of(game)])


def _cards_that_wait(puppet, hand, own):
    page, game = puppet.page, camp(hand, own, rules=RULES)
    for card in ("shield", "shiny"):
        puppet.show(frame_of(game), f"hand {card} 0")
        expect(_buttons(page)).to_have_text(["Roast 1", "Swap 1", "End turn"])
    puppet.show(frame_of(game), "roast")
    assert puppet.sent == ["roast mallow shiny"]
    expect(page.locator(".roast-own use[href='#roast-crown']")).to_have_count(1)
    expect(page.locator("[data-key='smore a']")).to_contain_text("+8")
    assert _act_out(puppet, game, "smore a")["moments"] == ["6 + 2★+8"]


def _lacking(puppet, hand, own):
    page = puppet.page
    puppet.show(frame_of(camp([card for card in hand if card != "gram"], own, rules=RULES)))
    expect(page.locator(".roast-lack use")).to_have_attribute("href", "#roast-gram")
    expect(page.locator(".kit-prompt")).to_have_text("2 actions left. A s’more needs Gram.")
    puppet.show(frame_of(camp(hand, own, rules=RULES)))
    expect(page.locator(".roast-lack")).to_have_count(0)


def _attacks(puppet, hand, own):
    def against(card):
        return camp(hand, own, hands=[hand, [card]], rules=RULES)

    page, looks = puppet.page, []
    for card in ("shield", "gram"):
        puppet.show(frame_of(against(card)), "hand ghost 0", "use", "point seat 1")
        looks.append(page.locator(".roast").inner_html())
    assert looks[0] == looks[1]
    assert _act_out(puppet, against("shield"), "use ghost 1")["moments"] == ["Blocked!"]
    expect(page.locator(".roast-stall")).to_have_count(0)
    plain = _act_out(puppet, against("gram"), "use ghost 1", without="undefended")
    assert _act_out(puppet, against("gram"), "use ghost 1") == plain
    expect(page.locator(".roast-rival .roast-stall .lost")).to_have_count(1)


def _bears(puppet, hand, own):
    for demand, offers in [({"gram": 2, "mallow": 1}, ["Gram ×2", "Mallow"]), ({}, [])]:
        rules = RULES | {"bears_demand": demand, "hand_size": len(hand) + 1}
        puppet.show(frame_of(camp(hand, own, deck=["bears", "gram", "fire"], rules=rules)))
        expect(_buttons(puppet.page)).to_contain_text([*offers, "8 points"])
        expect(_buttons(puppet.page)).to_have_count(len(offers) + 1)
    expect(puppet.page.locator(".kit-prompt")).to_contain_text("Give them a stick")


def _last_round(puppet, hand, own):
    page, fuel = puppet.page, puppet.page.locator(".roast-fuel")
    puppet.show(frame_of(camp(hand, own, rules=RULES)))
    expect(fuel).to_have_text("Last round comes after 1 more fire card")
    # Whoever has played in the fire's own round has another turn to come.
    dying = {"fires": 1, "first": 1, "deck": ["gram"], "rules": RULES}
    puppet.show(frame_of(camp(hand, own, [stick(2, 5), None], **dying)), "end")
    expect(fuel).to_have_text("Fire’s low One more round after this")
    expect(page.locator(".done")).to_have_count(0)
    expect(page.locator(".kit-prompt")).not_to_contain_text("last turn")
    assert puppet.sent[-1] == "end"
    late = camp(hand, own, [stick(2, 5), None], in_last_round=True, **dying)
    puppet.show(frame_of(late), "end")
    expect(fuel).to_have_text("Last round You play last")
    expect(page.locator(".roast-rival.done")).to_have_count(1)
    expect(page.locator(".hot")).to_have_count(0)
    expect(_buttons(page)).to_have_text(["Go back", "End anyway"])
    late.play("roast mallow")
    puppet.show(frame_of(late), "hand ghost 0", "swap")
    expect(_buttons(page)).to_have_text(["Go back", "End anyway"])
    late = camp([*hand, "bandit"], own, in_last_round=True, **dying)
    late.play("roast mallow")
    aimed = ["use", "point seat 1", "aim seat 1"]
    puppet.show(frame_of(late), "hand bandit 0", *aimed)
    expect(_buttons(page)).to_have_text(["Go back", "End anyway"])
    # This one gives its action back, which leaves time for the s'more.
    puppet.show(frame_of(late), "hand ghost 0", *aimed)
    assert puppet.sent[-1] == "use ghost 1"


def _fitting(puppet, hand, own):
    moments = []
    for players in (2, 8):
        late = {"fires": 1, "first": 1, "deck": ["gram"], "stalled": [0] + [1] * (players - 1)}
        late["in_last_round"] = players == 8
        game = full_table(players, [*hand, "raider", "gram"], rules=RULES, **late)
        moments.append((frame_of(game, name=LONG_NAME), ["hand ghost 0"]))
    expect_all_fit(puppet, moments, TIGHTEST)
