"""Giving someone's place in one room to another device: with their leave, or on loan.

A person's key needs none of this, since it joins the device to their profile. These are for a seat
that moves off a shared device, and for someone who has lost every proof of who they are.
"""

import secrets
import time

from fireside.core.i18n import tr_noop
from fireside.profiles.caller import Caller
from fireside.table.model import people
from fireside.table.model.room import Knock, Loan, Person, Room
from fireside.table.model.roster import Roster
from fireside.table.refusals import Refused

TRANSFER_SECONDS = 600
# How far ahead of its time a date may be before the clock that gave it is taken to be wrong.
_LEEWAY_SECONDS = 60
_MOST_KNOCKS = 20
_MOST_HOLDERS = 20


def offer_transfer(roster: Roster, person: Person, key_hash: str) -> None:
    roster.put(person.but(transfer=(key_hash, time.time() + TRANSFER_SECONDS)))


def redeem(roster: Roster, key_hash: str, caller: Caller) -> None:
    person = _offered(roster.room, key_hash)
    # A shared device that hosts goes on doing so.
    staying = [
        e for e in roster.room.members() if e is not person and e.shares_a_device_with(person)
    ]
    if person.id == roster.room.host and staying:
        roster.room = roster.room.but(host=staying[0].id)
    if (loan := person.loan) is not None:
        _hand_over(roster, person.but(loans=(loan.but(holder=caller.holder, also=()),)))
    else:
        _hand_over(roster, person.but(holders=(caller.holder,)))


def new_knock(room: Room, caller: Caller, person: Person, seat: int | None) -> Knock:
    """A request to be let in, whose short check code differs from every other one waiting."""
    knock = Knock(id=secrets.token_hex(4), holder=caller.holder, person=person.id, at=time.time())
    while any(other.check == knock.check for other in room.knocks):
        knock = knock.but(id=secrets.token_hex(4))
    if seat is not None:
        # The person may be stored under the id of a profile that has been merged into this one.
        holder = next((each for each in person.played_by if each in caller.holders), caller.holder)
        return knock.but(kind="take_over", seat=seat, holder=holder)
    return knock.but(kind="return") if person.status == "removed" else knock


def knock(roster: Roster, knock: Knock, caller: Caller) -> None:
    """Add a request to be let in, in place of any earlier one from that device."""
    others = (each for each in roster.room.waiting() if each.holder not in caller.holders)
    roster.room = roster.room.but(knocks=(*others, knock)[-_MOST_KNOCKS:])


def answered(roster: Roster, knock: Knock) -> None:
    roster.room = roster.room.but(knocks=tuple(e for e in roster.room.knocks if e != knock))


def lend(roster: Roster, person: Person, holder: str, by: str | None) -> None:
    """Give a person's place to a device that has no proof, because someone vouches for it.

    `by` is that someone's name, or `None` for the server's owner, whose loans are trusted. A loan
    replaces any that is no more trusted than itself, but never the person's true holders. So they
    can always take their place back, however many loans follow.
    """
    room, trusted = roster.room, by is None
    hosted = person.id == room.host or any(loan.hosted for loan in person.loans)
    loan = Loan(
        holder=holder, by=by, at=time.time(), since=room.version, trusted=trusted, hosted=hosted
    )
    kept = () if trusted else tuple(each for each in person.loans if each.trusted)
    _hand_over(roster, person.but(loans=(*kept, loan)))
    if by is None:
        roster.announce("lent_by_owner", name=person.name)
    else:
        roster.announce("lent", name=person.name, by=by)


def undo_loan(roster: Roster, person: Person, caller: Caller) -> None:
    """Give a place back. If the person was the host when it was lent, they are again."""
    kept = () if caller.is_among(person.holders) else person.loans[:1]
    if person.status != "removed" and person.loans[len(kept)].hosted:
        roster.room = roster.room.but(host=person.id)
    person = person.but(loans=kept)
    if person.status == "left":
        person = people.let_back(roster, person, person.name).but(since=person.since)
    _hand_over(roster, person)
    roster.announce("loan_undone", name=person.name)


def accept_loan(roster: Roster, person: Person, caller: Caller) -> None:
    """Confirm that the borrower is the right person.

    They become whatever the caller is: a true holder, or part of a trusted loan. If the caller is
    the server's owner, their loan becomes trusted.
    """
    first, last = person.loans[0], person.loans[-1]
    if caller.is_among(person.holders):
        person = person.but(holders=(*person.holders, *last.holders)[-_MOST_HOLDERS:], loans=())
    elif first is not last and caller.is_among(first.holders):
        person = person.but(loans=(first.but(also=(*first.also, last.holder)[-_MOST_HOLDERS:]),))
    else:
        roster.put(person.but(loans=(last.but(trusted=True),)))
        roster.announce("loan_confirmed", name=person.name)
        return
    roster.put(person)
    roster.announce("loan_accepted", name=person.name)


def recognise(roster: Roster, caller: Caller) -> None:
    """Clear the loans and knocks that this device no longer needs, now that it has proof."""
    for person in roster.room.held_by(caller):
        earlier = (*person.holders, *(e for loan in person.loans[:-1] for e in loan.holders))
        if person.loans and caller.is_among(earlier):
            accept_loan(roster, person, caller)
    here = {person.id for person in roster.room.held_by(caller) if not person.loans}
    for knock in roster.room.knocks:
        if knock.kind == "claim" and knock.person in here:
            answered(roster, knock)


def _offered(room: Room, key_hash: str) -> Person:
    for person in room.members():
        key, until = person.transfer or (None, 0)
        if key == key_hash and 0 < until - time.time() <= TRANSFER_SECONDS + _LEEWAY_SECONDS:
            return person
    raise Refused(
        "forbidden", tr_noop("That link has been used or has expired. Ask for a new one.")
    )


def _hand_over(roster: Roster, person: Person) -> None:
    """Whoever has the place now plays its seat themselves, and nobody else is asking for it."""
    roster.put(person.but(transfer=None))
    knocks = tuple(each for each in roster.room.knocks if each.person != person.id)
    roster.room = roster.room.but(knocks=knocks)
    if (number := roster.seating.seat_of(person.id)) is not None:
        roster.seat(number, roster.seating.seats[number].but(bot=None, shared=False))
        roster.handed_over = True
