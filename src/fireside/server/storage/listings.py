"""Each device's own rows: its list of tables, and the link that carries them away."""

import time
from typing import Literal, NamedTuple, TypeAlias

from sqlalchemy import Connection, delete, exists, func, insert, literal, or_, select, update

from fireside.server.storage.mending import summary_in
from fireside.server.storage.schema import calendar, dismissed, holders, links, summaries, tables
from fireside.table.model.results import Result
from fireside.table.shapes import Status

# Every table; the latest of each room with friends; its earlier ones; or those of one device.
Shelf: TypeAlias = Literal["tables", "rooms", "earlier", "games"]

_LISTED = 50


class Listing(NamedTuple):
    id: str
    game: str
    status: Status
    names: list[str | None]
    your_move: bool
    updated: float
    result: Result | None

    @property
    def lacks_result(self) -> bool:
        """Whether it ended before results were kept whole."""
        return self.status == "over" and (self.result is None or self.result.began is None)


def list_tables(connection: Connection, holder: str, shelf: Shelf) -> list[Listing]:
    """A device's latest tables. Finished ones never crowd out the others."""
    query = select(tables.c.id, tables.c.game, summaries).select_from(holders).join(tables)
    query = query.outerjoin(summaries).where(holders.c.holder == holder)
    query = query.where(
        ~exists().where(dismissed.c.table_id == tables.c.id, dismissed.c.holder == holder)
    )
    status = func.coalesce(summaries.c.status, "playing")
    others, later = holders.alias(), tables.alias()
    friends = exists().where(others.c.table_id == tables.c.id, others.c.holder != holder)
    friends_or_invited = or_(friends, status == "waiting")
    moved_on = exists().where(later.c.room == tables.c.room, later.c.number > tables.c.number)
    if shelf in ("rooms", "earlier"):
        query = query.where(friends_or_invited, moved_on if shelf == "earlier" else ~moved_on)
    elif shelf == "games":
        query = query.where(~friends_or_invited)
    # A table that a wrong clock has dated in the future must not stay on top until then.
    soon = time.time() + 60
    query = query.order_by(status == "over", summaries.c.updated > soon, summaries.c.updated.desc())
    listings = []
    for row in connection.execute(query.limit(_LISTED)):
        if each := summary_in(row):
            state = (each.status, each.names, each.waiting_on == holder, each.updated, each.result)
            listings.append(Listing(row.id, row.game, *state))
        else:
            # Opening the table will mend it.
            listings.append(Listing(row.id, row.game, "playing", [], False, soon - 60, None))
    return sorted(listings, key=lambda listing: (listing.updated > soon, -listing.updated))


def set_dismissed(connection: Connection, holder: str, table_id: str, gone: bool) -> None:
    connection.execute(delete(dismissed).filter_by(table_id=table_id, holder=holder))
    if gone:
        listed = select(holders).filter_by(table_id=table_id, holder=holder)
        connection.execute(insert(dismissed).from_select(["table_id", "holder"], listed))


def make_link(
    connection: Connection, holder: str, key_hash: str, record: str | None = None
) -> bool:
    """Replace a device's link, unless it has nothing to carry."""
    if not (record or connection.scalar(select(exists().where(holders.c.holder == holder)))):
        return False
    connection.execute(delete(links).filter_by(holder=holder))
    counted = select(func.coalesce(func.max(calendar.c.watched + calendar.c.skipped), 0))
    row = {"holder": holder, "key": key_hash, "record": record, "made": connection.scalar(counted)}
    connection.execute(insert(links), row)
    return True


def take_link(connection: Connection, key_hash: str, taker: str) -> str | None:
    """The device that made a link. The first other to open it keeps it, and may try again."""
    old: str | None = connection.scalar(select(links.c.holder).filter_by(key=key_hash))
    if old is None or old == taker:
        return old
    free = links.c.key == key_hash, func.coalesce(links.c.taker, taker) == taker
    if not connection.execute(update(links).where(*free).values(taker=taker)).rowcount:
        return None
    already = select(dismissed.c.table_id).filter_by(holder=taker)
    hidden = select(dismissed.c.table_id, literal(taker)).filter_by(holder=old)
    hidden = hidden.where(dismissed.c.table_id.not_in(already))
    connection.execute(insert(dismissed).from_select(["table_id", "holder"], hidden))
    return old


def record_in(connection: Connection, key_hash: str) -> str | None:
    record: str | None = connection.scalar(select(links.c.record).filter_by(key=key_hash))
    return record


def spend_link(connection: Connection, key_hash: str) -> None:
    connection.execute(delete(links).filter_by(key=key_hash))


def held_tables(connection: Connection, holder: str, after: str, at_most: int) -> list[str]:
    query = select(holders.c.table_id).where(holders.c.holder == holder, holders.c.table_id > after)
    return list(connection.scalars(query.order_by(holders.c.table_id).limit(at_most)))


def expire_links(connection: Connection, before: float) -> None:
    """A link lasts for as long as its device has a table, or its record is as new as one."""
    no_table = ~exists().where(holders.c.holder == links.c.holder)
    no_record = or_(links.c.record.is_(None), links.c.made < before)
    connection.execute(delete(links).where(no_table, no_record))
