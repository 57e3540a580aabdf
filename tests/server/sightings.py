"""What people see on a server, in the terms that every release since database 2 has had."""

import hashlib
import json

from tests.server.guests import Guest


def token_of(name):
    return name.ljust(43, "-")


def seen_on(server, devices, tables):
    """`devices` are names, and `tables` are ids by any label."""
    seen = {f"{label}: for anyone": _public(server, table) for label, table in tables.items()}
    labels = {table: label for label, table in tables.items()}
    for name in devices:
        sections = server.get("/api/rooms", token_of(name)).json()
        for section in ("rooms", "games", "earlier"):
            seen[f"{name}: {section}"] = [
                [labels[each["id"]], *_only(each, "status names your_move updated yours")]
                for each in sections[section]
            ]
        for listing in (*sections["rooms"], *sections["games"]):
            seen[f"{labels[listing['id']]}: for {name}"] = _private(server, listing["id"], name)
    return seen


def _public(server, table):
    replay = server.get(f"/api/tables/{table}/replay").json()
    tally = server.get(f"/api/tables/{table}/tally").json()
    return {
        "replay": replay.get("code") or _digest(_only(replay, "moves scores winners")),
        "standings": [_only(each, "name bot played won") for each in tally.get("all_time", [])],
        "games": [
            [each["id"], *(_only(score, "name score won") for score in each["scores"])]
            for each in tally.get("games", [])
        ],
    }


def _private(server, table, name):
    with Guest(server, table, token_of(name), room=True) as guest:
        if guest.greeting["type"] != "state":
            return guest.greeting["code"]
        view = guest.view or {}
        return {
            "table": _only(guest.table, "id code status first hints clock stopped damaged"),
            "seats": [_only(seat, "name bot person") for seat in guest.table["seats"]],
            "game": [guest.step, *guest.you["seats"], _digest(view.get("legal_moves"))],
            "hand": view.get("hand"),
            "room": _only(guest.room, "id code number closed slow"),
            "people": [_only(each, "id name seat sits_out") for each in guest.room["people"]],
            "knocks": [_only(each, "id person seat") for each in guest.room["knocks"]],
            "member": _only(guest.member, "people owner lost removed"),
            "chat": [_only(line, "number name text") for line in guest.lines],
        }


def _only(fields, names):
    return [fields[name] for name in names.split()]


def _digest(value):
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:8]
