"""Whose word is enough to let in a device that has no proof."""

from fireside.profiles.caller import Caller
from fireside.table.model.room import Knock, Person, Room
from fireside.table.shapes import Status


def voucher(room: Room, caller: Caller, knock: Knock, status: Status) -> Person | None:
    """The caller's person whose word counts: the host, or between games a fellow player.

    A place that is itself held on someone's word gives no word, or one loan could lead to another.
    """
    asked = room.find(knock.person)
    if asked is None or knock.holder in caller.holders:
        return None
    between_games = knock.kind == "claim" and status != "playing"
    friends = asked.played_with if between_games else ()
    proven = (person for person in room.held_by(caller) if not person.unproven)
    return next((each for each in proven if each.id == room.host or each.id in friends), None)


def may_vouch(room: Room, caller: Caller, knock: Knock, status: Status) -> bool:
    return caller.owner or voucher(room, caller, knock, status) is not None
