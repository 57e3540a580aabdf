"""The page shows no stick's letter and no cell's name, so nothing that it is told may use one."""

import re

import fireside
from fireside.bots import gestures
from fireside.bots.explaining import explain
from fireside.table.presentation.frames import guide, narrated
from tests.conformance.tables import by_verb, every_variant

LABEL = re.compile(r"\bstick [a-d]\b|\b[a-l]\d{1,2}\b")


def sentences(data):
    if isinstance(data, dict):
        for key, value in data.items():
            if key != "uses":
                yield from sentences(value)
    elif isinstance(data, list):
        for value in data:
            yield from sentences(value)
    elif isinstance(data, str):
        yield data


@every_variant
def test_no_recap_hint_or_guide_names_a_stick_or_a_cell(name, rules):
    said = set()
    for game in by_verb(fireside.new_game(name, 3, seed=1, rules=rules), 1):
        seen = game.observe(game.to_act)
        told = guide(seen)
        said |= {*sentences(told["refusals"]), *sentences(told.get("specials"))}
        for move in seen.legal_moves()[:9]:
            advised = gestures.suggested(seen, move.index)
            if other := gestures.alternative(seen, besides=advised):
                said.add(explain(seen, advised, other, effort=0))
    said |= {event["text"] or "" for event in narrated(seen, seen.events(), "XYZ")}
    assert len(said) > 20
    assert [sentence for sentence in said if LABEL.search(sentence)] == []
