"""A person's decks, which several devices may be editing.

A save says which revision it started from, and is stored only over that one (compare-and-set).
Otherwise it becomes a copy, so that nobody's work is lost. A deleted deck leaves a tombstone,
which keeps a late save from bringing it back.

An answer can be lost, so a device cannot always know the revision that its last save made. It
therefore names each sitting's work, as its `writer`, and counts its `edits`. A save may follow an
earlier one of the same writer, and one that is repeated or overtaken changes nothing.
"""

import hashlib
import time
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

from pydantic import Field

from fireside.core.errors import InputError
from fireside.core.i18n import tr, trn
from fireside.core.input.text import MAX_NAME_LENGTH
from fireside.profiles.belongings import Belonging, Locker
from fireside.profiles.caller import Caller
from fireside.profiles.entries import Part
from fireside.profiles.shapes import KeptDeck

MAX_DECKS = 200
_DECK = "deck"

Json = dict[str, Any]
# Gives a draft's rules, or None if it has mistakes.
Check = Callable[[Json], Awaitable[Json | None]]


class Save(NamedTuple):
    id: str
    game: str
    draft: Json
    # The one that it started from, or 0 for a new deck.
    revision: int
    writer: str
    edits: int


class _Stored(Part):
    id: str = Field(default="", exclude=True)
    revision: int = Field(default=0, exclude=True)
    game: str
    # None in a tombstone.
    draft: Json | None
    rules: Json | None
    made: float
    writer: str
    edits: int

    def described(self) -> KeptDeck | None:
        if self.draft is None:
            return None
        return {
            "id": self.id,
            "revision": self.revision,
            "game": self.game,
            "title": self.draft["title"].strip(),
            "draft": self.draft,
            "rules": self.rules,
        }


async def decks_of(locker: Locker, caller: Caller) -> list[KeptDeck]:
    stored = sorted(await _read(locker, caller), key=lambda deck: (-deck.made, deck.id))
    return [deck for each in stored if (deck := each.described())]


async def save_deck(locker: Locker, caller: Caller, save: Save, check: Check) -> KeptDeck | None:
    """The deck that now holds this work, unless that has been deleted since."""
    while True:
        current = next(iter(await _read(locker, caller, save.id)), None)
        if current and _has_already(current, save):
            return current.described()
        if current and not _follows(current, save):
            save = _as_copy(save)
            continue
        if not current and len(await decks_of(locker, caller)) >= MAX_DECKS:
            raise InputError(
                trn(
                    "You have {count} deck, which is the limit. Delete one first.",
                    "You have {count} decks, which is the limit. Delete one first.",
                    MAX_DECKS,
                )
            )
        deck = _Stored(
            id=save.id,
            revision=current.revision + 1 if current else 1,
            game=save.game,
            draft=save.draft,
            rules=await check(save.draft),
            made=current.made if current else time.time(),
            writer=save.writer,
            edits=save.edits,
        )
        if await _write(locker, caller, deck):
            return deck.described()


async def delete_deck(locker: Locker, caller: Caller, deck_id: str) -> None:
    while (found := await _read(locker, caller, deck_id)) and found[0].draft is not None:
        gone = {"draft": None, "rules": None, "revision": found[0].revision + 1}
        await _write(locker, caller, found[0].model_copy(update=gone))


def _has_already(current: _Stored, save: Save) -> bool:
    if current.writer == save.writer and current.edits > save.edits:
        return True
    if current.draft is None:
        return (current.writer, current.edits) == (save.writer, save.edits)
    return current.draft == save.draft


def _follows(current: _Stored, save: Save) -> bool:
    if current.draft is None:
        return False
    carries_on = current.writer == save.writer and current.edits < save.edits
    return carries_on or current.revision == save.revision


def _as_copy(save: Save) -> Save:
    """The same work as a new deck, for when another device has changed the original.

    The copy's id is derived from the writer, so that its later saves go to the same copy.
    """
    # Translators: The name of a copy of a deck. Keep it short, since a name's length is limited.
    pattern = tr("{title} (copy)")
    # It is filled in here, since `tr` may add marks of direction, which a name cannot hold.
    room = MAX_NAME_LENGTH - len(pattern.format(title=""))
    title = pattern.format(title=save.draft["title"].strip()[:room])
    copy_id = hashlib.sha256(f"{save.id} {save.writer}".encode()).hexdigest()[:16]
    return save._replace(id=copy_id, revision=0, draft=save.draft | {"title": title})


async def _read(locker: Locker, caller: Caller, deck_id: str | None = None) -> list[_Stored]:
    return [
        _Stored.model_validate_json(each.data).model_copy(
            update={"id": each.key, "revision": each.revision}
        )
        for each in await locker.belongings(caller.holders, _DECK, deck_id)
    ]


async def _write(locker: Locker, caller: Caller, deck: _Stored) -> bool:
    """Whether it was stored, which it is not if another save has just taken that revision."""
    data = deck.model_dump_json()
    return await locker.keep([Belonging(caller.holder, _DECK, deck.id, data, deck.revision)]) > 0
