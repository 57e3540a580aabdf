"""Updates: the messages of type "state". Their game is only what the reader observes."""

import math
import time

from fireside.core.box import Json
from fireside.core.game import Game, Observation
from fireside.core.glances import glance, top_discard, waiting_view
from fireside.table.interfaces import Site
from fireside.table.live.client import Client, encode
from fireside.table.live.descriptions import (
    chat_for,
    describe_member,
    describe_room,
    describe_table,
    with_own_knock,
)
from fireside.table.live.news import News
from fireside.table.live.presence import Presence
from fireside.table.model.table import Table
from fireside.table.presentation.frames import guide, narrated, position
from fireside.table.shapes import Outcome, RoomDescription, TableDescription, UpdateBody, You


class _Public:
    """What everyone at the table can see."""

    def __init__(self, table: Table, game: Game, due: float | None, since: int) -> None:
        self.names = table.seating.names()
        self.top_discard = top_discard(game)
        self.clock = None if due is None else max(0, math.ceil(due - time.monotonic()))
        self.revealed = position(game) if game.over else None
        self._game = game
        self._news: dict[int, News] = {}
        self._legend: Json | None = None
        view = encode(self.news(since).spectator.public())
        # How each update begins. Its view is left open for the reader's own part.
        self.opening = b'{"type":"state","step":%d,"view":%b' % (table.step, view[:-1])

    def news(self, since: int) -> News:
        if since not in self._news:
            self._news[since] = News(glance(self._game, None, since), since, self.names)
        return self._news[since]

    def legend(self) -> Json:
        if self._legend is None:
            self._legend = glance(self._game, None, self._game.move_count).legend()
        return self._legend


class Updates:
    """One moment's updates. They go out after every move, so no part is made twice.

    Each is the spectator's, with what only its seat knows laid over that.
    """

    def __init__(
        self,
        table: Table,
        presence: Presence,
        epoch: int,
        roster: int,
        outcome: Outcome | None = None,
    ) -> None:
        self._table = table
        self._outcome = outcome
        self._presence = presence
        # A new epoch calls for a full update, and a new roster for the descriptions.
        self._epoch = epoch
        self._roster = roster
        self._made: dict[tuple[int | None, int | None], bytes] = {}
        self._public: _Public | None = None
        self._onlookers_bodies: dict[int, bytes] = {}
        self._tables: dict[Site, TableDescription] = {}
        self._rooms: dict[Site, RoomDescription] = {}

    def tell(self, client: Client) -> None:
        table = self._table
        full = client.told_epoch != self._epoch
        shared = client.holder in table.shared
        extra = None
        if full or client.told_roster != self._roster or (shared and client.looking != client.seat):
            before = client.seat
            held = client.choose_view(table)
            full = full or client.seat != before
            extra = encode(self._roster_for(client, held))
        key = (client.seat, None if full else client.told_moves)
        text = self._made.get(key)
        if text is None:
            text = self._made[key] = self._update(*key)
        client.told_epoch, client.told_roster = self._epoch, self._roster
        client.told_moves = 0 if table.game is None else table.game.move_count
        client.outbox.put(text if extra is None else b",".join([text[:-1], extra[1:]]))
        # That was its player's last look. Whatever happens next, the device may have changed hands.
        if shared and client.must_pass(table):
            client.looking = None

    def _update(self, seat: int | None, since: int | None) -> bytes:
        """For a seat that has been told of `since` moves, or with `None` a full update."""
        game = self._table.game
        if game is None:
            return b'{"type":"state","step":0,"view":null,' + encode(_lobby_body(since))[1:]
        if self._public is None:
            due = self._presence.deadline(self._table)
            told = game.move_count if since is None else since
            self._public = _Public(self._table, game, due, told)
        public = self._public
        if since is None or seat == game.to_act or seat in public.news(since).concerns:
            observation = game.observe(seat) if since is None else glance(game, seat, since)
            own, body = observation.own(), self._body(public, observation, since)
        else:
            own, body = waiting_view(game, seat), self._onlookers_body(public, since)
        return b",".join([public.opening, encode(own)[1:], body[1:]])

    def _onlookers_body(self, public: _Public, since: int) -> bytes:
        """The same for everyone who is not to act and had no part in what happened."""
        if since not in self._onlookers_bodies:
            self._onlookers_bodies[since] = self._body(public, public.news(since).spectator, since)
        return self._onlookers_bodies[since]

    def _body(self, public: _Public, observation: Observation, since: int | None) -> bytes:
        body: UpdateBody = {
            "guide": guide(observation),
            "top_discard": public.top_discard,
            "can_undo": self._table.may_undo(observation.seat),
            "clock": public.clock,
            "events": [] if since is None else public.news(since).told_to(observation),
        }
        if since is None:
            body["log"] = narrated(observation, observation.recent_events(), public.names)
            body["legend"] = public.legend()
        if public.revealed is not None:
            body["revealed"] = public.revealed
        return encode(body)

    def _roster_for(self, client: Client, held: list[int]) -> dict[str, object]:
        table, presence, site = self._table, self._presence, client.site
        if site not in self._tables:
            self._tables[site] = describe_table(table, self._outcome, presence, site)
        host = presence.may_host(table, client.holder)
        you: You = {"seats": held, "seat": client.seat, "host": host}
        fields: dict[str, object] = {"table": self._tables[site], "you": you}
        if client.in_room:
            if site not in self._rooms:
                self._rooms[site] = describe_room(table, presence, site)
            room = with_own_knock(self._rooms[site], table, presence, client.holder)
            fields |= {"room": room, "member": describe_member(table, client.holder)}
            if lines := chat_for(table, client.holder, client.told_lines):
                fields["chat"], client.told_lines = lines, lines[-1]["number"]
        return fields


def _lobby_body(since: int | None) -> UpdateBody:
    body: UpdateBody = {
        "guide": None,
        "top_discard": None,
        "can_undo": False,
        "clock": None,
        "events": [],
    }
    if since is None:
        body["log"] = []
    return body
