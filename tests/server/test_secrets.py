"""What a seat cannot know never reaches it, by any channel."""

import json
import sqlite3
from contextlib import closing

import pytest

from fireside import games
from fireside.table.tokens import new_token
from tests.server.running import Server, played_out
from tests.server.situations import ANN, BO, CY, DRAWS, LINE, PAIR, create, roast, roof


def roof_twins():
    """Bo starts. Only the cards that Ann goes on to draw, and the market, are the same."""
    one = roof(seed=1, turn=1).position()
    other = json.loads(json.dumps(one))
    deck = other["deck"]
    deck[0], other["hands"][1][0] = other["hands"][1][0], deck[0]
    deck[1], other["saved"][1][0] = other["saved"][1][0], deck[1]
    deck[4:] = reversed(deck[4:])
    other["house"]["f7"][1], other["house"]["g7"][1] = one["house"]["g7"][1], one["house"]["f7"][1]
    other.pop("pending", None)
    return [roof(seed=1, turn=1), roof(seed=2, **other)], [*DRAWS, "end"], [DRAWS, LINE]


def roast_twins():
    """Bo starts, swaps a card and loads a stick, holding different cards in each."""
    ann = ["mallow"] * 4 + ["chocolate", "gram", "zippy"]
    twins = [
        roast(seed=seed, turn=1, hands=[ann, ["mallow"] * 5 + held], deck=deck)
        for seed, held, deck in [
            (1, ["gram", "bandit"], ["blaze", "chocolate", "mallow", "bears", "fire"]),
            (2, ["blaze", "chocolate"], ["gram", "fire", "bears", "mallow", "bandit"]),
        ]
    ]
    return twins, ["swap mallow", "roast mallow"], [["roast mallow mallow"]]


@pytest.fixture(scope="module")
def twin_servers(tmp_path_factory):
    arguments = ["--public-url", "https://fireside.example"]
    with (
        Server(tmp_path_factory.mktemp("one"), arguments=arguments) as one,
        Server(tmp_path_factory.mktemp("other"), arguments=arguments) as other,
    ):
        yield one, other


def everything_sent(server, join, game, rival_moves, gestures):
    """Every byte that Ann and a spectator get from joining, playing, erring and prying."""
    table_id, code = game.name.encode().hex().ljust(20, "0"), game.name
    server.deal(game, PAIR, table_id=table_id, code=code)
    bo = join(server, table_id, BO)
    ann = join(server, table_id, ANN)
    cy = join(server, table_id, CY)
    ann.refused("play", id="early", step=0, moves=["end"])
    for move in rival_moves:
        bo.play(move)
    ann.settle()
    for number, gesture in enumerate(gestures):
        illegal = [
            move for move in map(str, game.all_moves()) if move not in ann.view["legal_moves"]
        ]
        for move in [*illegal[:: len(illegal) // 60 + 1], "nonsense"]:
            ann.refused("play", id="wrong", step=ann.step, moves=[move])
        ann.play(*gesture, id=f"move-{number}")
    ann.refused("play", id="stale", step=0, moves=["end"])
    ann.refused("look", id="pry", seat=1)
    ann.do("undo", id="undo", step=ann.step)
    again = join(server, table_id, ANN)
    sent = [*ann.settle().heard, *again.heard, *cy.settle().heard]
    for route in ("saved", "replay", "replay/1?all=1", "review?seat=0", "qr.svg"):
        answer = server.get(f"/api/tables/{table_id}/{route}", ANN)
        assert answer.status_code == (200 if route == "qr.svg" else 403)
        headers = {k: v for k, v in answer.headers.items() if k != "date"}
        sent.append(f"{headers} {answer.text}".replace(f":{server.port}", ""))
    fork = server.post(f"/api/tables/{table_id}/play-on", ANN, json={"move": 0, "seat": 1})
    tried = {"move_number": 1, "better": "end", "moves": ["end"]}
    retry = server.post(f"/api/tables/{table_id}/retry", ANN, json=tried)
    assert fork.status_code == retry.status_code == 403
    return [*sent, fork.text, retry.text], bo.settle().heard


@pytest.mark.parametrize("twins", [roof_twins, roast_twins])
def test_games_that_a_seat_cannot_tell_apart_send_it_the_same_bytes(twin_servers, join, twins):
    pair, rival_moves, gestures = twins()
    (one, rival_one), (other, rival_other) = (
        everything_sent(server, join, game, rival_moves, gestures)
        for server, game in zip(twin_servers, pair, strict=True)
    )
    assert one == other
    assert rival_one != rival_other


@pytest.mark.parametrize("name", games.names())
def test_no_seed_and_no_position_is_sent_before_the_end(server, join, name):
    seed = 918273645546372819
    game = played_out(name, seed=seed, until=lambda game: game.move_count > 5)
    assert not game.over
    sent = "".join(join(server, server.deal(game, PAIR), ANN).heard)
    assert str(seed) not in sent
    assert not any(f'"{key}":' in sent for key in ("revealed", "deck", "hands", "saved"))


def test_roof_shows_no_score_and_its_log_reaches_back_one_round(server, join):
    game = played_out("roof", until=lambda game: min(game.scores()) > 10)
    ann = join(server, server.deal(game, PAIR), ANN)
    assert not ann.view.get("scores")
    assert [event["kind"] for event in ann.log].count("turn") == 3
    assert ann.log[0]["kind"] == "turn"


def test_a_token_is_in_no_message_no_log_and_no_row(tmp_path, join):
    with Server(tmp_path) as server:
        token = server.post("/api/token").json()["token"]
        table = create(server, token, {"name": "Ann"}, {})
        ann, bo = join(server, table, token), join(server, table, new_token())
        key = ann.do("transfer", seat=0)["url"].partition("#key=")[2]
        bo.refused("sit", name=token * 2)
        server.get(f"/api/codes/{ann.table['code']}")
    with closing(sqlite3.connect(server.db)) as database:
        stored = "\n".join(database.iterdump())
    assert token not in "".join([*ann.heard, *bo.heard, stored])
    assert key not in stored
    assert not any(secret in server.log for secret in (token, key, table, ann.table["code"]))
