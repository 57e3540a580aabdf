"""Reads a room as database 1 to 4 and pocket rows 1 stored it, and gives it in today's form.

Then, each table's seating held the whole room, and its chat was among the table's changes. Both
stores' migrations use this. Whatever cannot be read stays damaged, and costs only itself.
"""

import json
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count
from typing import Any, NamedTuple

from fireside.core.input.text import name_key
from fireside.profiles.belongings import Belonging
from fireside.table import tokens
from fireside.table.model.changes import Occupant, Seating, Setup
from fireside.table.model.listing import Summary
from fireside.table.model.record_entries import begun_entry, entries_for
from fireside.table.model.results import Result, deal_of
from fireside.table.model.room import Knock, Line, Loan, LogEntry, Noted, Person, Room
from fireside.table.model.stored import (
    Damaged,
    Row,
    Stored,
    noticing_damage,
    parse_change,
    readable_date,
)
from fireside.table.model.table import Table

Json = dict[str, Any]
# For how long a claim could be undone.
_WEEK = 7 * 86_400


class OldTable(NamedTuple):
    id: str
    code: str
    setup: str
    rows: list[Row]
    # The last version that was written, which is past the last row if rows have been lost.
    version: int
    result: str | None


class UpgradedTable(NamedTuple):
    id: str
    rows: list[Row]
    summary: Summary
    bots_due: bool


class Upgraded(NamedTuple):
    room: Room
    entries: list[LogEntry]
    tables: list[UpgradedTable]
    belongings: list[Belonging]


def upgraded(room_id: str, tables: Sequence[OldTable], holder: str | None = None) -> Upgraded:
    """`tables` run from first to last. `holder` replaces every other, where there is one device."""
    seatings = [_seatings(table, lambda old: holder or old) for table in tables]
    room = _room_of([seating for each in seatings for seating in each.values()])
    new_tables, belongings = [], []
    for table, own in zip(tables, seatings, strict=True):
        same = {} if table is tables[-1] else _rejoined(room, own)
        rows = _changes(table, own, same)
        last: Json = next(reversed(own.values()), {"seats": [], "started": True})
        replayed, summary = _summarised(table, rows, same)
        summary = summary or _unplayable(last, rows)
        new_tables.append(
            UpgradedTable(table.id, rows, summary, bool(replayed and replayed.bots_due))
        )
        with suppress(Damaged), noticing_damage():
            belongings += _record_entries(table, last, summary, replayed)
        if summary.result is not None:
            # Not by `same`: a name in common is enough for the tally, but gives nobody a say.
            room = _having_played(room, [seat.get("person") for seat in last["seats"]])
    entries = _log_of(tables)
    room = room.but(id=room_id, version=entries[-1].version, table=tables[-1].id)
    return Upgraded(room, entries, new_tables, belongings)


def _seatings(table: OldTable, holder_for: Callable[[str], str]) -> dict[int, Json]:
    """Each that can be read, by version, with a person for everyone who has a seat."""
    found = {}
    for version, _, _, kind, data in table.rows:
        if kind == "seating":
            with suppress(Damaged), noticing_damage():
                seating = _with_people(json.loads(data), holder_for)
                _seating_of(seating, {}, set())
                _room_of([seating])
                found[version] = seating
    return found


def _with_people(seating: Json, holder_for: Callable[[str], str]) -> Json:
    room = seating.setdefault("room", {})
    people = {person["id"]: person for person in room.get("people", [])}
    for number, seat in enumerate(seating["seats"]):
        # Database 1 had no people, and later ones made these ids for it.
        if seat.get("holder") and not seat.get("person"):
            seat["person"] = tokens.digest(seat["name"])[:8]
            people[seat["person"]] = {**seat, "id": seat["person"]}
        if name_key(seat.get("name", "")) == name_key("You"):
            taken = {name_key(each.get("name", "")) for each in seating["seats"]}
            names = (f"Player {n}" for n in count(number + 1))
            name = next(each for each in names if name_key(each) not in taken)
            seat["name"] = people.get(seat.get("person"), {})["name"] = name
    room["people"] = list(people.values())
    formers = [former for person in people.values() for former in person.get("former", [])]
    for each in (*seating["seats"], *people.values(), *formers, *room.get("knocks", [])):
        if each.get("holder"):
            each["holder"] = holder_for(each["holder"])
    seating["host"] = holder_for(seating["host"])
    return seating


def _room_of(seatings: Sequence[Json]) -> Room:
    if not seatings:
        return Room()
    last, old = seatings[-1], seatings[-1]["room"]
    known = {person["id"]: person for each in seatings for person in each["room"]["people"]}
    dealt_in = {seat.get("person") for e in seatings if e.get("started") for seat in e["seats"]}
    people = {person["id"]: _person(person) for person in old["people"]}
    host = next((each["id"] for each in old["people"] if each["holder"] == last["host"]), None)
    if host is None:
        host = tokens.digest(f"host {len(known)} {last['host']}")[:8]
        people[host] = Person(id=host, name="Host", holders=(last["host"],), sits_out=True)
    for each in known.values():
        removed = each["holder"] in old.get("removed", [])
        if each["id"] not in people and (removed or each["id"] in dealt_in):
            gone = Person(id=each["id"], name=each["name"], holders=(each["holder"],))
            people[gone.id] = gone.but(status="removed" if removed else "left")
    knocks = (
        Knock(**each, kind="claim" if each.get("seat") is None else "take_over", at=time.time())
        for each in old.get("knocks", [])
    )
    return Room(
        host=host,
        people=tuple(each.but(dealt_in=each.id in {host, *dealt_in}) for each in people.values()),
        closed=old.get("closed", False),
        knocks=tuple(knocks),
    )


def _person(old: Json) -> Person:
    """An old person. If a claim on their place could still be undone, it becomes a loan."""
    kept = {key: old[key] for key in ("id", "name", "sits_out", "late", "transfer") if key in old}
    standing = [each for each in old.get("former", []) if time.time() < each["until"]]
    if not standing:
        return Person(**kept, holders=(old["holder"],))
    at, hosted = standing[-1]["until"] - _WEEK, standing[0].get("hosted", False)
    loan = Loan(holder=old["holder"], by="Someone", at=at, trusted=True, hosted=hosted)
    return Person(**kept, holders=(standing[0]["holder"],), loans=(loan,))


def _rejoined(room: Room, seatings: dict[int, Json]) -> dict[str, str]:
    """Old ids mapped to new, for people who left and came back, whom only their name links."""
    seated = {seat.get("person") for each in seatings.values() for seat in each["seats"]}
    by_name = {name_key(each.name): each.id for each in (*room.people, *room.members())}
    gone = (each for each in room.people if each.status != "in" and each.id in seated)
    same = {each.id: by_name[name_key(each.name)] for each in gone}
    return {old: new for old, new in same.items() if new not in seated}


def _seating_of(old: Json, same: dict[str, str], shared: set[str]) -> Seating:
    seats = tuple(
        Occupant(
            name=seat.get("name"),
            bot=seat.get("bot"),
            person=same.get(seat.get("person"), seat.get("person")),
            shared=seat.get("holder") in shared,
        )
        for seat in old["seats"]
    )
    options = {key: value for key, value in old.items() if key not in ("host", "room", "seats")}
    return Seating(seats=seats, **options)


def _changes(table: OldTable, seatings: dict[int, Json], same: dict[str, str]) -> list[Row]:
    """The game's own changes, numbered afresh. A missing row becomes one that cannot be read."""
    kept: list[tuple[float, str | None, str, str]] = []
    shared: set[str] = set()
    before, last_seating = 0, None
    for version, at, request, kind, data in table.rows:
        if version > before + 1:
            kept.append((0.0, None, "lost", "{}"))
        before = version
        if old := seatings.get(version):
            holders = [seat["holder"] for seat in old["seats"] if seat.get("holder")]
            shared |= {each for each in holders if holders.count(each) > 1 and old.get("started")}
            if (seating := _seating_of(old, same, shared)) != last_seating:
                kept.append((at, request, kind, seating.to_json()))
            last_seating = seating
        elif kind not in ("chat", "ready", "reaction"):
            kept.append((at, request, kind, data))
    if table.version > before:
        kept.append((0.0, None, "lost", "{}"))
    return [(number, *row) for number, row in enumerate(kept, 1)]


def _summarised(
    old: OldTable, rows: list[Row], same: dict[str, str]
) -> tuple[Table | None, Summary | None]:
    """A table's summary: from its stored result if that is whole, or else by replaying it."""
    table, result, whole = None, None, False
    with suppress(Damaged), noticing_damage():
        fields = json.loads(old.result or "")
        for player in fields["players"]:
            player.pop("holder", None)
            player["person"] = same.get(player.get("person"), player.get("person"))
        result, whole = Result(**{"began": fields["ended"], **fields}), "began" in fields
    if not whole:
        with suppress(Damaged), noticing_damage():
            history = [parse_change(*row) for row in rows]
            table = Stored(old.id, old.code, old.setup, history).replayed()
    if table is not None and (result is None or table.status == "over"):
        return table, Summary.of(table)
    if result is None:
        return None, None
    seats: list[tuple[str | None, str | None]] = [
        (player.name, player.person) for player in result.players
    ]
    return None, Summary(
        status="over", updated=result.ended, seats=seats, waiting_on=None, result=result
    )


def _unplayable(last: Json, rows: list[Row]) -> Summary:
    """A table that cannot be read keeps its line on the front page, where it can be put away."""
    return Summary(
        status="playing" if last.get("started") else "waiting",
        updated=readable_date(rows[-1][1]) if rows else 0.0,
        seats=[(seat.get("name"), seat.get("person")) for seat in last["seats"]],
        waiting_on=None,
        result=None,
    )


def _record_entries(
    old: OldTable, last: Json, summary: Summary, table: Table | None
) -> list[Belonging]:
    setup = Setup.model_validate_json(old.setup)
    held: dict[str, list[int]] = {}
    for number, seat in enumerate(last["seats"]):
        if seat.get("holder"):
            held.setdefault(seat["holder"], []).append(number)
    if summary.result is not None:
        return entries_for(old.id, setup, summary.result, held)
    if table is None or table.game is None or setup.fixed is None or setup.fixed.practice:
        return []
    return [begun_entry(old.id, setup, deal_of(table.game), holder) for holder in held]


def _having_played(room: Room, finishers: Sequence[str | None]) -> Room:
    people = [person for person in room.people if person.id in finishers]
    for person in people:
        others = {*person.played_with, *(each.id for each in people)} - {person.id}
        room = room.with_person(person.but(played_with=tuple(sorted(others))))
    return room


def _log_of(tables: Sequence[OldTable]) -> list[LogEntry]:
    """The room's log, from its tables' chat.

    Lines keep their numbers. The latest request ids are kept too, so that a repeat is recognised.
    """
    # Each table began with a copy of the chat so far.
    lines: dict[tuple[int, float], Line] = {}
    for _, _, _, kind, data in (row for table in tables for row in table.rows):
        with suppress(Damaged), noticing_damage():
            for each in json.loads(data)["lines"] if kind == "chat" else []:
                number, at = int(each.pop("number")), readable_date(each.pop("at"))
                lines[number, at] = Line(**each)
    entries: list[LogEntry] = []
    for (number, at), line in lines.items():
        # After damage to that copy, the numbers began again.
        follows = entries[-1].version if entries else 0
        entries.append(
            LogEntry(number if follows < number < 10**8 else follows + 1, at, None, line)
        )
    asked = [row for row in tables[-1].rows if row[2] and row[3] in ("chat", "seating", "reaction")]
    requests = [None, *(row[2] for row in asked[-100:])]
    notes = enumerate(requests, entries[-1].version + 1 if entries else 1)
    return [
        *entries,
        *(LogEntry(number, time.time(), request, Noted()) for number, request in notes),
    ]
