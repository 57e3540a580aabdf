"""People at one table each read their own language, whoever set the words off."""

import asyncio
import re

import pytest

from fireside.core.i18n import speaking
from fireside.table.reviews import Reviews
from fireside.table.tokens import new_token
from tests.pseudo import OTHER, PSEUDO, install_pseudo, untranslated
from tests.table.in_memory import InlineThinker, Page, Unlimited, create, memory_store, open_rooms
from tests.table.rooms import in_a_loop
from tests.table.test_reviews import TABLE

LANGUAGES = (PSEUDO, OTHER, None)
_MARKS = {PSEUDO: "⟦", OTHER: "⟪"}


@pytest.fixture(scope="module", autouse=True)
def two_languages():
    install_pseudo()


class Reader(Page):
    """A page whose requests are served in its language, as a socket's are."""

    def __init__(self, language):
        super().__init__()
        self.language = language

    async def join(self, *place, **hello):
        with speaking(self.language):
            return await super().join(*place, **hello)

    async def ask(self, kind, **fields):
        with speaking(self.language):
            return await super().ask(kind, **fields)

    def texts(self, kind):
        return [each["message"] for each in self.heard if each["type"] == kind]

    def check(self, texts):
        assert texts
        for text in texts:
            if self.language is None:
                assert not re.search("[⟦⟪]", text)
            else:
                assert _MARKS[self.language] in text
                assert not untranslated(text.translate(str.maketrans("⟪⟫", "⟦⟧")))

    def heard_no_other_language(self):
        others = [mark for code, mark in _MARKS.items() if code != self.language]
        return not any(mark in str(self.heard) for mark in others)


async def three_at_a_table(store, game="roast"):
    rooms, token = open_rooms(store), new_token()
    with speaking(PSEUDO):
        table = await create(rooms, token, 3, game=game, seats=[{"name": "Ann"}, {}, {}], first=0)
    pages = [await Reader(PSEUDO).join(rooms, table, token=token)]
    for language, name in ((OTHER, "Bo"), (None, "Cy")):
        pages.append(await Reader(language).join(rooms, table, token=new_token()))
        await pages[-1].do("sit", name=name)
    await pages[0].do("start")
    return rooms, table, pages


@pytest.mark.parametrize("game", ["roast", "roof"])
@in_a_loop
async def test_each_reads_the_game_and_the_room_in_their_own_language(game):
    store = memory_store()
    rooms, table, pages = await three_at_a_table(store, game)
    with speaking(OTHER):
        late = await Page().join(rooms, table, token=new_token())
        await late.do("join", name="Di")
    hints = {page: [] for page in pages}
    while not all(hints.values()):
        page = pages[pages[0].latest["view"]["to_act"]]
        hint = await page.do("hint")
        hints[page].append(hint["reason"])
        await page.do("play", moves=hint["moves"])
    for page in pages:
        await page.refused("start")
        events = [event for each in page.heard for event in each.get("events", [])]
        page.check([event["text"] for event in events if event["text"]])
        page.check([page.latest["table"]["rules_title"], page.latest["chat"][-1]["text"]])
        page.check(page.texts("notice") + page.texts("refused") + hints[page])
        assert page.heard_no_other_language()
    assert pages[1].texts("notice") == ["⟪Di joined the room.⟫"]
    assert pages[2].texts("notice") == ["Di joined the room."]
    assert pages[2].texts("refused") == ["Only the host can do that."]
    assert not re.search(r"[⟦⟪]|\\u27e[6a]", str(store._disk.rows))


@in_a_loop
async def test_one_refusal_reaches_each_in_their_own_language():
    store = memory_store()
    rooms, table, pages = await three_at_a_table(store)
    for page in pages:
        page.close = lambda: None
    store._disk.rows.clear()
    with speaking(OTHER):
        await rooms.live[table].refresh(behind=True)
    gone = "There is no such table. Check the link."
    assert [page.texts("refused") for page in pages] == [[f"⟦{gone}⟧"], [f"⟪{gone}⟫"], [gone]]


@in_a_loop
async def test_one_review_is_worded_for_each_who_asks():
    reviews = Reviews(InlineThinker())

    async def reasons(language):
        with speaking(language):
            review = await reviews.whole(TABLE, 0, Unlimited())
        return [mistake["reason"] for mistake in review["mistakes"]]

    found = await asyncio.gather(*map(reasons, LANGUAGES))
    for language, texts in zip(LANGUAGES, found, strict=True):
        Reader(language).check(texts)
