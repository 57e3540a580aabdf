"""Small games that several tests start from."""

import fireside
from fireside.table.tokens import new_token

ANN, BO, CY, DI = (new_token() for _ in range(4))
PAIR = [("Ann", ANN), ("Bo", BO)]
DRAWS = ("draw deck", "draw deck")
# With `roof`, after the draws: a line through the House, whose carry then allows a chain.
LINE = ("line e6 g6", "discard bricks1", "discard drop1", "keep wheel5")


def roof(seed=0, **changes):
    position = {
        "game": "roof",
        "players": 2,
        "turn": 0,
        "house": {
            "f6": ["drop", "logs", "arrow"],
            "g6": ["wheel", "hammers"],
            "f7": ["arrow", "bricks"],
            "g7": ["logs", "drop"],
        },
        "yard": {"e6": "bricks"},
        "deck": [
            *("hammers1", "hammers2", "logs1", "logs2", "wheel1", "wheel2", "drop4"),
            *("drop5", "bricks2", "bricks3", "arrow2", "arrow3", "logs4", "logs5"),
        ],
        "market": ["arrow6", "wheel3", "logs3", "drop2"],
        "discards": [],
        "hands": [["bricks1", "drop1", "wheel5", "drop3", "arrow1"], ["hammers6"]],
        "saved": [[], ["bricks5"]],
    }
    return fireside.from_position(position | changes, seed)


def roast(seed=0, **changes):
    position = {
        "game": "roast",
        "players": 2,
        "turn": 0,
        "deck": ["mallow", "gram", "chocolate"] * 5 + ["fire"],
        "discards": [],
        "hands": [["mallow"] * 4 + ["chocolate", "gram", "zippy"], ["mallow"] * 6 + ["gram"]],
        "sticks": [[None, None], [None, None]],
        "scores": [0, 0],
        "fires": 0,
    }
    return fireside.from_position(position | changes, seed)


def mid_chain():
    game = roof()
    for move in (*DRAWS, *LINE, "carry f6 e7"):
        game.play(move)
    assert "line e7 f7" in map(str, game.legal_moves())
    return game


def bears_waiting():
    stick = {"cards": ["mallow"], "level": 1}
    deck = ["bears", *["mallow"] * 12, "fire"]
    hands = [["gram"] * 7, ["mallow"] * 6]
    game = roast(turn=1, deck=deck, hands=hands, sticks=[[stick, None], [None, None]])
    assert (game.turn, game.to_act) == (1, 0)
    return game


def create(server, token, *seats, game="roof", **more):
    """A new table's id. Each seat is as the route takes it."""
    answer = server.post("/api/tables", token, json={"game": game, "seats": seats, **more})
    assert answer.status_code == 200, answer.text
    return answer.json()["id"]


def play_to_the_end(guest):
    """Play one person's part, by the first move on offer that does something."""
    while not guest.wait_for_turn().view["over"]:
        moves = guest.view["legal_moves"]
        guest.play(next((move for move in moves if move != "end"), "end"))
    return guest


def finish(*guests):
    """Have bots play these people's seats to the end of the game."""
    for guest in guests:
        for seat in guest.settle().you["seats"]:
            guest.ask("stand_in", seat=seat, bot="easy")
    for guest in guests:
        guest.until(lambda me: me.table["status"] == "over")


def person(guest, name):
    """Someone in the room, as this guest was last told of them."""
    [found] = [each for each in guest.settle().room["people"] if each["name"] == name]
    return found


def names(guest):
    return [seat["name"] for seat in guest.table["seats"]]
