"""Driving a scene directly, with no screen around it."""

import json
import random

from fireside.table.presentation.frames import frame, move_details, narrated
from tests.browser.clicking import sit_down

# Drawing and pauses are left out: only where the pieces end up is in question.
_ACT_OUT = """async (text) => {
    const [game, updates, fields] = JSON.parse(text);
    const { loadScene } = await import("/static/games/load.js");
    const stage = Object.assign(document.createElement("div"), { className: "stage" });
    const scene = await loadScene(game, async () => {});
    stage.append(...scene.elements);
    document.body.append(stage);
    scene.redraw = () => {};
    scene.motion.pause = async () => {};
    const tidy = (value) => JSON.stringify(value, (_, each) => {
        if (Array.isArray(each)) return typeof each[0] === "string" ? each.toSorted() : each;
        return each && typeof each === "object" ? Object.entries(each).sort() : each;
    });
    const strays = [];
    for (const { frame, events } of updates) {
        if (events.length > 0) {
            await scene.animate(events, frame, { pace: 1 });
            const acted = scene.frame.view;
            const wrong = fields.filter((field) => tidy(acted[field]) !== tidy(frame.view[field]));
            strays.push(...wrong.map((field) => `${field} after ${events[0].notation}`));
        }
        scene.show(frame, { interactive: false });
    }
    return strays;
}"""


# The scene takes the place of a live table's own, so that it has the same room. It goes in a copy
# of the screen, or else the table's next update would put its own scene back.
_TAKE_STAGE = """async (game) => {
    const { loadScene } = await import("/static/games/load.js");
    window.sent = [];
    window.scene = await loadScene(game, async (moves) => sent.push(...moves));
    const screen = document.querySelector(".live");
    screen.replaceWith(screen.cloneNode(true));
    document.querySelector(".stage").replaceChildren(...scene.elements);
    window.press = (key) => scene.surface.find(key).click();
}"""

_SHOW = """([text, options, keys]) => {
    scene.forget();
    scene.show(JSON.parse(text), { interactive: true, ...options });
    keys.forEach(press);
}"""

_HIGHLIGHT = """([details, moves, others]) => {
    scene.addMoveDetails(details);
    scene.highlight(moves, others);
}"""


class Puppet:
    """A scene that shows whatever it is given, and keeps the moves that it would have sent."""

    def __init__(self, person, game):
        self.page = sit_down(person, game)
        self.page.evaluate(_TAKE_STAGE, game.name)
        self._game = game
        self.show(frame_of(game))

    def show(self, shown, *keys, **options):
        """Show a frame, and press the controls with these keys."""
        self.page.evaluate(_SHOW, [json.dumps(shown), options, keys])

    def highlight(self, moves, others=()):
        self.page.evaluate(
            _HIGHLIGHT,
            [details_of(self._game, [*moves, *others]), moves, list(others)],
        )

    @property
    def sent(self):
        return self.page.evaluate("sent")


def frame_of(game, seat=0, name="P{}", **options):
    seats = [each | {"name": name.format(number)} for number, each in enumerate(_seats(game))]
    return frame(game, seat, seats, **options)


def details_of(game, moves):
    return move_details(game.observe(None), moves)


def _seats(game):
    return [{"name": f"P{seat}", "bot": None, "connected": True} for seat in range(game.players)]


def strays(person, game, fields):
    """Play a game out at random, and list the fields that an animation left in the wrong place."""
    seats = _seats(game)
    names = [seat["name"] for seat in seats]
    updates = [{"frame": frame(game, 0, seats), "events": []}]
    chance = random.Random(1)
    while not game.over:
        moves = game.legal_moves()
        verb = chance.choice(sorted({str(move).split()[0] for move in moves}))
        game.play(chance.choice([move for move in moves if str(move).split()[0] == verb]))
        seen = game.observe(0)
        events = narrated(seen, seen.events(game.move_count - 1), names)
        updates.append({"frame": frame(game, 0, seats), "events": events})
    person.page.goto("/")
    shared = ["deck_size", "discards", "hand", "hand_sizes", "turn"]
    return person.page.evaluate(_ACT_OUT, json.dumps([game.name, updates, shared + fields]))
