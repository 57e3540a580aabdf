"""Drafts for the tests to change."""

from fireside import games
from fireside.workshop.checking import check_draft
from fireside.workshop.form import deck_form
from fireside.workshop.shapes import DraftCard, DraftEffect

ROAST, ROOF = games.find("roast"), games.find("roof")


def card(name, count="2", *, key="", extra="0", picture="", flavour="", **effects):
    has = [DraftEffect(key=effect, amount=amount) for effect, amount in effects.items()]
    return DraftCard(
        key=key, name=name, count=count, extra=extra, effects=has, picture=picture, flavour=flavour
    )


def draft(*cards, box=ROAST, **numbers):
    """The blank deck, with these added."""
    made = deck_form(box)["starts"][-1]["draft"].model_copy(deep=True)
    made.title = "Ours"
    made.cards += cards
    made.numbers |= numbers
    return made


def rules_of(made, box=ROAST):
    checked = check_draft(box, made, 2)
    assert checked["faults"] == []
    return checked["rules"]
