"""A room's results, added up for the evening and for all time."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from fireside import games
from fireside.core.input.text import name_key
from fireside.table.interfaces import Allowance
from fireside.table.live.open_tables import OpenTables
from fireside.table.model.records import Room
from fireside.table.model.results import Finisher, Result, result_of
from fireside.table.model.stored import Damaged, noticing_damage
from fireside.table.refusals import Refused
from fireside.table.shapes import PlayedGame, Standing, Tally

# An evening is over once this long has passed between the ends of two games.
EVENING_SECONDS = 6 * 3600
GAMES_AT_ONCE = 50
# Any number of people may pass through a room.
MOST_STANDINGS = 100


async def tally(tables: OpenTables, table_id: str, skip: int, allowance: Allowance) -> Tally:
    """`skip` leaves that many of the latest games out of the list, though not out of the sums."""
    try:
        table = (await tables.open_latest(table_id, allowance)).table
    except Refused as refusal:
        if refusal.code != "damaged":
            raise
        # Only the latest names are lost with it.
        table = (await tables.open(table_id, allowance)).table
    # Metered, so that a client past its share is refused before all the results are read.
    names = await allowance.run(_names_in, table.seating.room)
    stored: dict[str, str] = {}
    for each in await tables.services.store.results(table.origin.room):
        if each.result is not None:
            stored[each.table_id] = each.result
            continue
        try:
            old = (await tables.open(each.table_id, allowance)).table
        except Refused as refusal:
            if refusal.code != "damaged":
                raise
        else:
            if old.status == "over":
                stored[each.table_id] = result_of(old).to_json()
    return await allowance.run(_added_up, stored, names, skip)


def _names_in(room: Room) -> dict[str, str]:
    return {person.id: person.name for person in room.people}


def _added_up(stored: Mapping[str, str], names: Mapping[str, str], skip: int) -> Tally:
    # Latest first.
    results: dict[str, Result] = {}
    for table_id in reversed(list(stored)):
        with suppress(Damaged), noticing_damage():
            result = Result.model_validate_json(stored[table_id])
            games.find(result.game)
            results[table_id] = result
    every = list(results.values())
    evening = every[:1]
    for earlier in every[1:]:
        if abs(evening[-1].ended - earlier.ended) > EVENING_SECONDS:
            break
        evening.append(earlier)
    listed = list(results.items())[skip : skip + GAMES_AT_ONCE]
    return {
        "played": len(every),
        "played_this_evening": len(evening),
        "evening": _standings(evening, names),
        "all_time": _standings(every, names),
        "games": [_played(table_id, result, names) for table_id, result in listed],
    }


def _standings(results: Sequence[Result], names: Mapping[str, str]) -> list[Standing]:
    """Wins, since one game's points say nothing of another's. A shared win counts for each."""
    found: dict[tuple[str, bool], Standing] = {}
    for result in results:
        for player in result.players:
            name, bot = _name_of(player, names), player.bot is not None
            blank: Standing = {"name": name, "bot": bot, "played": 0, "won": 0}
            standing = found.setdefault((name_key(name), bot), blank)
            standing["played"] += 1
            standing["won"] += player.won
    ranked = sorted(
        found.values(), key=lambda each: (-each["won"], each["bot"], name_key(each["name"]))
    )
    return ranked[:MOST_STANDINGS]


def _played(table_id: str, result: Result, names: Mapping[str, str]) -> PlayedGame:
    return {
        "id": table_id,
        "game": result.game,
        "title": games.find(result.game).title,
        "ended": result.ended,
        "scores": [
            {"name": _name_of(player, names), "score": player.score, "won": player.won}
            for player in sorted(result.players, key=lambda each: (not each.won, -each.score))
        ],
    }


def _name_of(player: Finisher, names: Mapping[str, str]) -> str:
    """Someone's wins follow them to a new name."""
    return names.get(player.person or "", player.name)
