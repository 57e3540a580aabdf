"""Updates share work between seats, and must still be each seat's own observation."""

import json
import random

import pytest

import fireside
from fireside import games
from fireside.profiles.caller import NOBODY
from fireside.table.interfaces import Site
from fireside.table.limits import TableLimits
from fireside.table.live.audience import Audience
from fireside.table.live.client import Client
from fireside.table.presentation.frames import guide, narrated
from tests.server.running import caller_of, table_for
from tests.table.rooms import in_a_loop


class Latest:
    def put(self, sent):
        self.update = json.loads(json.dumps(sent))


@pytest.mark.parametrize("name", games.names())
@pytest.mark.parametrize(
    ("seed", "names"),
    # Names that are part of one another, of a card's name, or of the narration's own words.
    [(0, ["Ann", "Anna", "drew"]), (1, ["Mallow", "Gram", "low"]), (2, ["drop", "a card", "your"])],
)
@in_a_loop
async def test_every_update_of_a_whole_game_is_what_that_seat_observes(name, seed, names):
    commit = table_for(fireside.new_game(name, 3, seed), [(each, each) for each in names])
    table, callers = commit.table, [*map(caller_of, names), NOBODY]
    audience = Audience(commit.room, table, [], TableLimits(), lambda: None)
    clients = audience.clients = [Client(Latest(), None, Site("", True), each) for each in callers]
    names = table.seating.names()
    chance, since = random.Random(seed), None
    while True:
        audience.tell_all()
        for client, seat in zip(clients, [0, 1, 2, None], strict=True):
            observation = table.game.observe(seat)
            events = (
                [] if since is None else narrated(observation, observation.events(since), names)
            )
            if since is not None:
                public = narrated(observation, table.game.observe(None).events(since), names)
                told = client.outbox.update["events"]
                spoken = [event.pop("public_text", event["text"]) for event in told]
                assert spoken == [event["text"] for event in public]
            wanted = {"view": observation.to_dict(), "events": events, "guide": guide(observation)}
            assert {key: client.outbox.update[key] for key in wanted} == json.loads(
                json.dumps(wanted)
            )
        if table.game.over:
            break
        since = table.game.move_count
        mover = table.to_act
        table, _ = table.play([chance.choice(table.game.legal_moves()).text], None)
        audience.advance(table)
        assert table.may_undo(mover) == table.game.observe(mover).can_undo()
