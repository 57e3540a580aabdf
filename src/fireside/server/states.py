"""The `state` messages. What they say of a game comes only from the reader's own observation."""

import json
import math
import time
from functools import cached_property, lru_cache

from fireside import games
from fireside.core.box import Json
from fireside.core.rules_file import changes_from
from fireside.server.addresses import Site
from fireside.server.client import Client, encode
from fireside.server.frames import guide, narrated
from fireside.server.presence import Presence
from fireside.server.table import Table


class States:
    """One moment's messages. Sockets that see the same thing share the work."""

    def __init__(self, table: Table, presence: Presence, epoch: int, roster: int) -> None:
        self._table = table
        self._presence = presence
        # A new epoch calls for a full state, and a new roster for `table` and `you`.
        self._epoch = epoch
        self._roster = roster
        self._made: dict[tuple[int | None, int | None], str] = {}

    def tell(self, client: Client) -> None:
        table = self._table
        full = client.told_epoch != self._epoch
        extra = None
        if full or client.told_roster != self._roster:
            held = table.seating.held_by(client.holder)
            looking = client.looking if client.looking in held else None
            seat = held[0] if len(held) == 1 else looking
            full = full or seat != client.seat
            client.seat = seat
            host = self._presence.may_host(table.seating, client.holder)
            you = {"seats": held, "seat": seat, "host": host}
            extra = encode({"table": self._described(client.site), "you": you})
        key = (client.seat, None if full else client.told_moves)
        text = self._made.get(key)
        if text is None:
            text = self._made[key] = encode(self._state(*key))
        client.told_epoch, client.told_roster = self._epoch, self._roster
        client.told_moves = 0 if table.game is None else table.game.move_count
        # Both are JSON objects, so joining them saves encoding the larger one again.
        client.outbox.put(text if extra is None else f"{text[:-1]},{extra[1:]}")

    def _state(self, seat: int | None, since: int | None) -> Json:
        table, game = self._table, self._table.game
        state: Json = {
            "type": "state",
            "step": table.step,
            "view": None,
            "guide": None,
            "can_undo": may_undo(table, seat),
            "clock": None,
            "events": [],
        }
        if game is None:
            return state if since is not None else {**state, "log": []}
        observation, names = game.observe(seat), table.seating.names()
        state["view"], state["guide"] = observation.to_dict(), guide(observation)
        if (due := deadline(table, self._presence)) is not None:
            state["clock"] = max(0, math.ceil(due - time.time()))
        if since is None:
            state["log"] = narrated(observation, observation.recent_events(), names)
            state["legend"] = observation.legend()
        else:
            state["events"] = narrated(observation, observation.events(since), names)
        if game.over:
            state["revealed"] = game.position()
        return state

    def _described(self, site: Site) -> Json:
        invite = {"url": site.invitation(self._table.id), "local_only": site.local_only}
        return {**self._description, "invite": invite}

    @cached_property
    def _description(self) -> Json:
        table, seating = self._table, self._table.seating
        return {
            "id": table.id,
            "code": table.code,
            "game": table.setup.game,
            "title": table.box.title,
            "status": table.status,
            "seats": [
                {
                    "name": seat.name,
                    "bot": seat.bot,
                    "person": seat.holder is not None,
                    "connected": self._presence.connected(seat),
                }
                for seat in seating.seats
            ],
            "first": seating.first,
            "first_player_question": table.box.first_player_question,
            "hints": seating.hints,
            "clock": seating.clock,
            "spectators": self._presence.spectators(seating),
            "rematch": seating.rematch,
            **rules_in_force(table.setup.game, table.setup.rules),
        }


def may_undo(table: Table, seat: int | None) -> bool:
    if not table.undoable or seat is None or seat != table.to_act:
        return False
    return table.seating.seats[seat].bot is None


def deadline(table: Table, presence: Presence) -> float | None:
    """When the turn clock runs out, if it is running."""
    clock = table.seating.clock
    if clock is None or table.acting is None or table.acting.bot is not None:
        return None
    return max(table.waiting_since, presence.occupied_since) + clock


@lru_cache(maxsize=64)
def rules_in_force(game: str, rules: str) -> Json:
    """How these rules differ from the game's own."""
    box, settings = games.find(game), json.loads(rules)
    changed = changes_from(box.defaults(), settings)
    house_rules = []
    for rule in box.house_rules:
        changed.pop(rule.key, None)
        described = {"key": rule.key, "label": rule.label, "explanation": rule.explanation}
        house_rules.append({**described, "on": settings[rule.key]})
    listed = [
        {"key": key, "value": None if isinstance(value, dict | list) else value}
        for key, value in changed.items()
    ]
    return {"house_rules": house_rules, "custom_rules": bool(changed), "changed": listed}
