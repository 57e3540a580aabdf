"""The `state` messages. What they say of a game comes only from the reader's own observation."""

import json
import math
import time
from functools import lru_cache
from typing import NamedTuple

from fireside import games
from fireside.core.box import Json
from fireside.core.events import Event
from fireside.core.game import Game
from fireside.core.observation import Observation
from fireside.core.rules_file import changes_from
from fireside.server.addresses import Site
from fireside.server.client import Client, encode
from fireside.server.frames import guide, narrated, worded
from fireside.server.presence import Presence
from fireside.server.table import Table
from fireside.table.shapes import NarratedEvent


class States:
    """One moment's messages. They go out after every move, so no part is made twice.

    Each is the spectator's state, with what only its seat knows laid over that.
    """

    def __init__(self, table: Table, presence: Presence, epoch: int, roster: int) -> None:
        self._table = table
        self._presence = presence
        # A new epoch calls for a full state, and a new roster for `table` and `you`.
        self._epoch = epoch
        self._roster = roster
        self._made: dict[tuple[int | None, int | None], str] = {}
        self._public: _Public | None = None
        self._description: Json | None = None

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
            text = self._made[key] = self._state(*key)
        client.told_epoch, client.told_roster = self._epoch, self._roster
        client.told_moves = 0 if table.game is None else table.game.move_count
        client.outbox.put(text if extra is None else _joined(text, extra))

    def _state(self, seat: int | None, since: int | None) -> str:
        table, game = self._table, self._table.game
        rest: Json = {"guide": None, "can_undo": may_undo(table, seat), "clock": None, "events": []}
        view = "null"
        if game is not None:
            if self._public is None:
                self._public = _Public(game, table.seating.names())
            public, observation = self._public, game.observe(seat)
            view = _joined(public.view, encode(observation.own()))
            rest["guide"] = guide(observation)
            if (due := deadline(table, self._presence)) is not None:
                rest["clock"] = max(0, math.ceil(due - time.time()))
            if since is None:
                rest["log"] = narrated(observation, observation.recent_events(), public.names)
                rest["legend"] = observation.legend()
            else:
                rest["events"] = public.events_for(observation, since)
            if game.over:
                rest["revealed"] = game.position()
        elif since is None:
            rest["log"] = []
        return _joined(f'{{"type":"state","step":{table.step},"view":{view}}}', encode(rest))

    def _described(self, site: Site) -> Json:
        invite = {"url": site.invitation(self._table.id), "local_only": site.local_only}
        self._description = self._description or self._describe()
        return {**self._description, "invite": invite}

    def _describe(self) -> Json:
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


class _PublicEvent(NamedTuple):
    event: Event
    narrated: NarratedEvent
    # The seats that are told it differently.
    concerns: frozenset[int]


class _Public:
    """What everyone at the table can see."""

    def __init__(self, game: Game, names: list[str]) -> None:
        self.names = names
        self._observation = game.observe(None)
        view = self._observation.to_dict()
        for key in self._observation.own():
            del view[key]
        self.view = encode(view)
        self._events: dict[int, list[_PublicEvent]] = {}

    def events_for(self, observation: Observation, since: int) -> list[NarratedEvent]:
        """A seat is told what a spectator is, unless it saw more or is spoken of as "you"."""
        if since not in self._events:
            self._events[since] = [self._worded(event) for event in self._observation.events(since)]
        public, seat = self._events[since], observation.seat
        if any(seat in each.event.witnesses for each in public):
            events = observation.events(since)
        else:
            events = [each.event for each in public]
        return [
            worded(event, observation.sentence(event, self.names))
            if seat in each.concerns
            else each.narrated
            for event, each in zip(events, public, strict=True)
        ]

    def _worded(self, event: Event) -> _PublicEvent:
        sentence = self._observation.sentence(event, self.names)
        concerns = event.witnesses if sentence is None else event.witnesses | sentence.mentions
        return _PublicEvent(event, worded(event, sentence), concerns)


def _joined(first: str, second: str) -> str:
    """Two JSON objects, neither empty, as one."""
    return f"{first[:-1]},{second[1:]}"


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
