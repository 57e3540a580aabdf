"""Saving decks from several devices, with answers that are lost or late."""

import asyncio

import pytest

from fireside.core.errors import InputError
from fireside.profiles import decks
from fireside.profiles.decks import Save
from fireside.profiles.name import keep_name, name_of
from tests.profiles.lockers import ANA, HER_PHONE, JOINED, MemoryLocker


async def check(draft):
    return {"checked": draft}


class Shelf:
    def __init__(self):
        self.locker = MemoryLocker()

    def saving(self, cards, writer="a", edits=1, revision=0, deck="d", caller=JOINED):
        save = Save(deck, "roast", {"title": "Ours", "cards": cards}, revision, writer, edits)
        return decks.save_deck(self.locker, caller, save, check)

    def save(self, *args, **options):
        return asyncio.run(self.saving(*args, **options))

    def delete(self):
        asyncio.run(decks.delete_deck(self.locker, JOINED, "d"))

    def held(self):
        kept = asyncio.run(decks.decks_of(self.locker, JOINED))
        assert all(deck["rules"] == {"checked": deck["draft"]} for deck in kept)
        return sorted((deck["title"], deck["draft"]["cards"]) for deck in kept)


@pytest.fixture
def shelf():
    return Shelf()


def test_a_save_that_is_repeated_late_or_unanswered_makes_no_copy(shelf):
    for cards, edits in [("one", 1), ("one", 1), ("three", 3), ("two", 2)]:
        shelf.save(cards, edits=edits)
    assert shelf.held() == [("Ours", "three")]


def test_a_device_that_is_up_to_date_carries_on(shelf):
    first = shelf.save("one", caller=HER_PHONE)
    shelf.save("two", writer="b", revision=first["revision"])
    assert shelf.held() == [("Ours", "two")]


def test_a_device_that_is_behind_gets_one_copy_however_long_it_goes_on(shelf):
    shelf.save("one")
    shelf.save("two", edits=2)
    copies = {shelf.save(f"mine {n}", writer="b", edits=n, revision=1)["id"] for n in (1, 2, 2)}
    assert len(copies - {"d"}) == 1
    assert shelf.held() == [("Ours", "two"), ("Ours (copy)", "mine 2")]


def test_two_tabs_that_carry_on_from_the_same_edit_both_keep_their_work(shelf):
    shelf.save("left")
    shelf.save("right")
    assert shelf.held() == [("Ours", "left"), ("Ours (copy)", "right")]


def test_saves_at_the_same_moment_lose_nothing(shelf):
    shelf.save("one")

    async def both():
        await asyncio.gather(*(shelf.saving(each, writer=each, revision=1) for each in "xy"))

    asyncio.run(both())
    assert shelf.held() == [("Ours", "x"), ("Ours (copy)", "y")]


def test_a_deleted_deck_never_comes_back_but_new_work_on_it_is_kept(shelf):
    shelf.save("one", caller=HER_PHONE)
    shelf.delete()
    shelf.delete()
    assert (shelf.save("one"), shelf.held()) == (None, [])
    assert shelf.save("two", edits=2)["id"] != "d"
    assert shelf.held() == [("Ours (copy)", "two")]


def test_the_limit_stops_only_new_decks(shelf, monkeypatch):
    monkeypatch.setattr(decks, "MAX_DECKS", 2)
    shelf.save("one")
    shelf.save("other", deck="e")
    with pytest.raises(InputError, match="2 decks, which is the limit"):
        shelf.save("third", deck="f")
    shelf.save("two", edits=2)
    shelf.delete()
    shelf.save("third", deck="f")
    assert shelf.held() == [("Ours", "other"), ("Ours", "third")]


def test_a_new_name_stands_over_every_devices_old_one():
    async def run():
        locker = MemoryLocker()
        assert await name_of(locker, ANA) is None
        for caller, name in [(HER_PHONE, "An"), (HER_PHONE, "Ann"), (JOINED, "Ana")]:
            await keep_name(locker, caller, name)
        assert await name_of(locker, JOINED) == "Ana"

    asyncio.run(run())
