"""The workshop's routes. tests/workshop has what they do."""

from tests.server.running import Server


def test_a_deck_is_checked_saved_read_and_dealt(server):
    token = server.post("/api/token").json()["token"]
    draft = server.get("/api/workshop/roast").json()["starts"][0]["draft"] | {"title": "Ours"}
    route = "/api/workshop/roast"
    rules = server.post(f"{route}/check", json={"draft": draft, "players": 2}).json()["rules"]
    table = {"game": "roast", "seats": [{"name": "Ana"}, {}], "rules": rules}
    assert server.post("/api/tables", token, json=table).status_code == 200
    for kind, expected in (("toml", draft), ("csv", {"cards": draft["cards"], "notes": []})):
        text = server.post(f"{route}/to-{kind}", json=draft).json()["text"]
        read = server.post(f"{route}/from-{kind}", content=text.encode()).json()
        assert read == expected
    assert server.get("/api/workshop/chess").status_code == 404
    assert server.post(f"{route}/check", json={"draft": draft, "players": 9}).status_code == 400


def test_batches_are_played_by_a_worker_and_limited(tmp_path):
    with Server(tmp_path, limits={"test_batches_per_minute": 2}) as server:

        def batch(**asked):
            return server.post("/api/workshop/roof/test", json={"players": 2} | asked)

        assert "'draws' must be at least 1" in batch(rules={"draws": 0}).json()["message"]
        assert batch(rules={}, stop=True).json()["report"]["findings"] == []
        assert 429 in [batch(rules={}, stop=True).status_code for _ in range(4)]
