"""The parts of an update that are not the game: the table, the room and its chat."""

from collections.abc import Iterable
from contextlib import suppress

from fireside.table.interfaces import Site
from fireside.table.live.presence import Presence
from fireside.table.model import devices, lineup
from fireside.table.model.records import Fixed, Knock
from fireside.table.model.settings import summarise_settings
from fireside.table.model.table import Table
from fireside.table.refusals import Refused
from fireside.table.shapes import (
    ChatLine,
    FixedDeal,
    KnockDescription,
    Member,
    Outcome,
    RoomDescription,
    ScoreToBeat,
    TableDescription,
)


def describe_table(
    table: Table, outcome: Outcome | None, presence: Presence, site: Site
) -> TableDescription:
    seating = table.seating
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
                "connected": presence.connected(seat),
            }
            for seat in seating.seats
        ],
        "first": seating.first,
        "first_player_question": table.box.first_player_question,
        "hints": seating.hints,
        "clock": seating.clock,
        "spectators": presence.besides(seating.players()),
        "stopped": table.stopped,
        "damaged": table.damaged,
        "rematch": seating.rematch,
        **summarise_settings(table.setup.game, table.setup.settings),
        "invite": {"url": site.invitation(table.id), "local_only": site.local_only},
        "fixed": None if table.setup.fixed is None else describe_fixed(table.setup.fixed),
        "outcome": outcome,
    }


def describe_fixed(fixed: Fixed) -> FixedDeal:
    target: ScoreToBeat | None = None
    if (rival := fixed.target) is not None:
        target = {"name": rival.name, "score": rival.score, "marks": list(rival.marks)}
    return {"seat": fixed.seat, "day": fixed.day, "target": target, "practice": fixed.practice}


def describe_room(table: Table, presence: Presence, site: Site) -> RoomDescription:
    seating, origin, here = table.seating, table.origin, presence.holders
    return {
        "id": origin.room,
        "code": origin.code,
        "invite": {"url": site.invitation(origin.room), "local_only": site.local_only},
        "number": origin.number,
        "closed": seating.room.closed,
        "slow": seating.slow,
        "people": [
            {
                "id": person.id,
                "name": person.name,
                "seat": seating.seat_of(person.id),
                "host": person.holder == seating.host,
                "connected": person.holder in here,
                "away": presence.away(person.holder),
                "sits_out": person.sits_out,
            }
            for person in seating.room.people
        ],
        "queue": [person.id for person in lineup.queue(table, here)],
        "next": [each.id for each in lineup.next_players(table, here, table.box.player_counts)],
        "knocks": _described(table, seating.room.knocks, presence.present(table)),
    }


def with_own_knock(
    room: RoomDescription, table: Table, presence: Presence, holder: str
) -> RoomDescription:
    """Its own device sees a knock while the others have yet to, because of someone's grace."""
    own = [knock for knock in table.seating.room.knocks if knock.holder == holder]
    early = [e for e in _described(table, own, presence.holders) if e not in room["knocks"]]
    return {**room, "knocks": [*room["knocks"], *early]} if early else room


def describe_member(table: Table, holder: str) -> Member:
    seating, room = table.seating, table.seating.room
    return {
        "people": [person.id for person in room.held_by(holder)],
        "owner": holder == seating.host,
        "knock": next((knock.id for knock in room.knocks if knock.holder == holder), None),
        "lost": [person.id for person in devices.lost_by(seating, holder)],
        "removed": holder in room.removed,
    }


def chat_for(table: Table, holder: str, after: int) -> list[ChatLine]:
    """The lines that a member has yet to be sent. Nobody else is sent any."""
    if holder not in table.seating.members():
        return []
    return [
        {"number": e.number, "at": e.at, "person": e.person, "name": e.name, "text": e.text}
        for e in table.chat
        if e.number > after
    ]


def _described(
    table: Table, knocks: Iterable[Knock], present: frozenset[str]
) -> list[KnockDescription]:
    """Only those that could be granted."""
    described: list[KnockDescription] = []
    for knock in knocks:
        with suppress(Refused):
            devices.let_in(table, knock, present)
            described.append({"id": knock.id, "person": knock.person, "seat": knock.seat})
    return described
