"""Whatever a client sends, only the documented refusals come back."""

import json
from urllib.parse import quote

import httpx
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import fireside
from fireside.table.requests.handlers import HANDLERS
from fireside.table.tokens import digest
from tests.server.guests import open_socket
from tests.server.running import PATIENCE, played_out
from tests.server.situations import ANN, DRAWS, LINE, PAIR, create, roof

fuzz = settings(
    max_examples=200,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
# `unavailable` and `damaged` would mean that the input had broken something.
CODES = {"invalid", "illegal", "forbidden", "missing", "stale", "too_large", "limit"}

words = st.sampled_from(
    [*DRAWS, *LINE, "end", "easy", "roof", "roast", "wow", "Ann", "\0", "\ud800"]
)
numbers = st.integers(-2, 4) | st.sampled_from([10**30, -(2**63), 1e308, 0.5])
scalars = st.none() | st.booleans() | numbers | words | st.text(max_size=12)
anything = st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(words, inner, max_size=3),
    max_leaves=6,
)
PLAUSIBLE = {
    "seat": st.integers(0, 3),
    "step": st.integers(0, 2),
    "moves": st.lists(words, min_size=1, max_size=3),
    **dict.fromkeys(("hints", "slow", "deal", "closed", "out", "yes"), st.booleans()),
    "person": st.sampled_from([None, *(digest(name)[:8] for name, _ in PAIR)]),
    "clock": st.sampled_from([None, 300]),
    "house_rules": st.dictionaries(st.sampled_from(["cross_gaps", "x"]), st.booleans()),
}


@st.composite
def requests(draw):
    """Mostly the right fields for their type, so that many get past the first check."""
    kind = draw(st.sampled_from(sorted(HANDLERS.keys() - {"hint", "transfer"})))
    message = {"type": kind, "id": f"fuzz-{draw(st.integers(0, 10**6))}"}
    for name in sorted(HANDLERS[kind].model.model_fields.keys() - {"id"}):
        message[name] = draw(PLAUSIBLE.get(name, words))
    spoilt = st.dictionaries(st.sampled_from([*message, "extra"]), anything, max_size=1)
    return json.dumps(message | draw(spoilt))


@st.composite
def spoilt(draw, data):
    """The data with one value, at any depth, replaced."""
    if not data or not isinstance(data, dict | list) or draw(st.integers(0, 7)) == 7:
        return draw(anything)
    key = draw(st.sampled_from(list(data) if isinstance(data, dict) else range(len(data))))
    copy = data.copy()
    copy[key] = draw(spoilt(data[key]))
    return copy


@pytest.fixture
def http(server):
    headers = {"authorization": f"Bearer {ANN}"}
    options = {"base_url": server.url, "trust_env": False, "verify": False, "timeout": PATIENCE}
    with httpx.Client(headers=headers, **options) as client:
        yield client


def check(answer):
    assert answer.status_code < 400 or answer.json()["code"] in CODES, answer.text


@pytest.mark.parametrize("stage", ["waiting", "playing", "over"])
def test_any_message_gets_an_answer_and_leaves_the_table_sound(server, join, stage):
    if stage == "waiting":
        table = create(server, ANN, {"name": "Ann"}, {}, {})
    else:
        table = server.deal(roof() if stage == "playing" else played_out("roof"), PAIR)
    ann = join(server, table, ANN)

    @fuzz
    @given(st.one_of(requests(), requests(), anything.map(json.dumps), st.binary(max_size=30)))
    def send(message):
        ann.socket.send(message)
        while (answer := ann.receive())["type"] not in ("ok", "refused"):
            pass
        assert answer["type"] == "ok" or answer["code"] in CODES, answer

    send()
    assert join(server, table, ANN).greeting["type"] == "state"


def test_any_greeting_is_admitted_or_refused(server):
    table = server.deal(roof(), PAIR)

    @settings(fuzz, max_examples=60)
    @given(
        spoilt(
            {"type": "hello", "token": ANN, "watch": False, "seat": 0, "room": True, "owner": ""}
        )
    )
    def greet(hello):
        with open_socket(server, table) as socket:
            socket.send(json.dumps(hello))
            answer = json.loads(socket.recv(PATIENCE))
        assert answer["type"] == "state" or answer["code"] in CODES

    greet()


def test_any_body_gets_a_table_or_a_refusal(server, http):
    game = played_out("roof")
    bodies = {
        "/api/tables": {
            "game": "roast",
            "seats": [{"name": "Ann"}, {"bot": "easy"}],
            "first": 0,
            "rules": {"hand_size": 6, "cards": {"bandit": {"per_pack": 1}}},
            "house_rules": {"long_night": True},
            "clock": 30,
        },
        f"/api/tables/{server.deal(game, PAIR)}/play-on": {"move": 3, "seat": 0, "name": "Ann"},
        "/api/key": {"key": "BCDF-GHJK-LMNP-QRST"},
        "/api/carry/look": {"key": "BCDF-GHJK-LMNP-QRST", "after": ""},
        "/api/saved": json.loads(fireside.dump_game(roof())),
    }

    @settings(fuzz, max_examples=400)
    @given(st.data())
    def post(data):
        route = data.draw(st.sampled_from(list(bodies)))
        check(http.post(route, content=json.dumps(data.draw(spoilt(bodies[route])))))

    post()


def test_any_address_gets_an_answer_or_a_refusal(server, http):
    table = server.deal(played_out("roast"), PAIR)
    routes = [
        "/api/codes/{}",
        "/api/games/{}/rules",
        "/api/tables/{}/saved",
        "/api/tables/{}/qr.svg",
        "/api/tables/{}/tally",
        "/api/rooms?skip={}",
        "/static/{}",
        *(f"/api/tables/{table}/replay/{end}" for end in ("{}", "1?seat={}", "1?since={}")),
    ]

    @fuzz
    @given(st.sampled_from(routes), scalars.map(str) | st.sampled_from(["²", "٣", "9" * 5000]))
    def get(route, text):
        check(http.get(route.format(quote(text, safe="", errors="surrogatepass"))))

    get()
