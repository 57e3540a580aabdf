"""Updates: the messages of type "state". Their game comes only from the reader's observation."""

import math
import time
from typing import NamedTuple

from fireside.core.events import Event
from fireside.core.game import Game
from fireside.core.observation import Observation
from fireside.table.interfaces import Site
from fireside.table.live.client import Client, encode
from fireside.table.live.presence import Presence
from fireside.table.model.table import Table
from fireside.table.presentation.frames import guide, narrated, worded
from fireside.table.presentation.settings import summarise_settings
from fireside.table.shapes import NarratedEvent, TableDescription, UpdateBody, You


class Updates:
    """One moment's updates. They go out after every move, so no part is made twice.

    Each is the spectator's, with what only its seat knows laid over that.
    """

    def __init__(self, table: Table, presence: Presence, epoch: int, roster: int) -> None:
        self._table = table
        self._presence = presence
        # A new epoch calls for a full update, and a new roster for `table` and `you`.
        self._epoch = epoch
        self._roster = roster
        self._made: dict[tuple[int | None, int | None], str] = {}
        self._public: _Public | None = None
        self._descriptions: dict[Site, TableDescription] = {}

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
            you: You = {"seats": held, "seat": seat, "host": host}
            extra = encode({"table": self._described(client.site), "you": you})
        key = (client.seat, None if full else client.told_moves)
        text = self._made.get(key)
        if text is None:
            text = self._made[key] = self._update(*key)
        client.told_epoch, client.told_roster = self._epoch, self._roster
        client.told_moves = 0 if table.game is None else table.game.move_count
        client.outbox.put(text if extra is None else _joined(text, extra))

    def _update(self, seat: int | None, since: int | None) -> str:
        table, game = self._table, self._table.game
        body: UpdateBody = {
            "guide": None,
            "can_undo": table.may_undo(seat),
            "clock": None,
            "events": [],
        }
        view = "null"
        if game is not None:
            if self._public is None:
                self._public = _Public(game, table.seating.names())
            public, observation = self._public, game.observe(seat)
            view = _joined(public.view, encode(observation.own()))
            body["guide"] = guide(observation)
            if (due := self._presence.deadline(table)) is not None:
                body["clock"] = max(0, math.ceil(due - time.time()))
            if since is None:
                body["log"] = narrated(observation, observation.recent_events(), public.names)
                body["legend"] = observation.legend()
            else:
                body["events"] = public.events_for(observation, since)
            if game.over:
                body["revealed"] = game.position()
        elif since is None:
            body["log"] = []
        return _joined(f'{{"type":"state","step":{table.step},"view":{view}}}', encode(body))

    def _described(self, site: Site) -> TableDescription:
        if site not in self._descriptions:
            self._descriptions[site] = self._describe(site)
        return self._descriptions[site]

    def _describe(self, site: Site) -> TableDescription:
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
            **summarise_settings(table.setup.game, table.setup.settings),
            "invite": {"url": site.invitation(table.id), "local_only": site.local_only},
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
