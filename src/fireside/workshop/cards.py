"""A draft's cards as a rules file's, with a fault for each field that cannot be used."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from fireside.core.box import AnyBox, Json
from fireside.core.errors import InputError, did_you_mean, quoted
from fireside.core.i18n import listed, tr, trn
from fireside.core.input.rules_file import CARD_KEY
from fireside.core.input.text import clean_name, name_key
from fireside.core.input.validation import located, objection
from fireside.workshop.form import blank_settings
from fireside.workshop.shapes import CardForm, DraftCard, DraftEffect, Fault
from fireside.workshop.typed import line_of_text, slug, whole_number


@contextmanager
def noting(faults: list[Fault], card: int | None, field: str) -> Iterator[None]:
    """Note a fault and carry on, so that every one is found."""
    try:
        yield
    except InputError as fault:
        faults.append({"card": card, "field": field, "message": str(fault)})


def read_cards(
    box: AnyBox, form: CardForm, drafts: Sequence[DraftCard], faults: list[Fault]
) -> dict[str, Json]:
    """One card for each draft, in order. A field that is at fault is left blank."""
    cards: dict[str, Json] = {}
    names: set[str] = set()
    specials = 0
    for place, (key, draft) in enumerate(zip(_keys(form, drafts), drafts, strict=True)):
        at = partial(noting, faults, place)
        card = cards[key] = {"name": tr("No name yet"), "per_pack": 0, "extra": 0, "effects": {}}
        with at("count"):
            count = draft.count.strip() or ("0" if draft.extra.strip() not in ("", "0") else "")
            card["per_pack"] = whole_number(count, 0, form["most_copies"])
        with at("extra"):
            card["extra"] = whole_number(draft.extra.strip() or "0", 0, form["most_copies"])
        with at("name"):
            card["name"] = name = clean_name(draft.name)
            if card["per_pack"] or card["extra"]:
                if name_key(name) in names:
                    raise InputError(tr("another card is called {name}", name=quoted(name)))
                names.add(name_key(name))
        with at("effects"):
            if key in form["fixed"] and draft.effects:
                raise InputError(tr("this is one of the basic cards, which have no effects"))
            card["effects"] = _effects(box, form, draft.effects)
        with at("picture"):
            if picture := slug(draft.picture) or draft.picture.strip():
                if picture not in form["pictures"]:
                    hint = did_you_mean(picture, form["pictures"])
                    raise InputError(
                        tr("there is no picture called {name}", name=quoted(picture)) + hint
                    )
                card["picture"] = picture
        with at("flavour"):
            if flavour := line_of_text(draft.flavour, form["longest_flavour"]):
                card["flavour"] = flavour
        specials += key not in form["fixed"]
        with at(""):
            if key not in form["fixed"] and specials > form["most_specials"]:
                raise InputError(
                    trn(
                        "A deck has at most {count} special card.",
                        "A deck has at most {count} special cards.",
                        form["most_specials"],
                    )
                )
    return cards


def _keys(form: CardForm, drafts: Sequence[DraftCard]) -> list[str]:
    """A card keeps its key if it can, so that a rules file comes out as it went in."""
    given = [draft.key.strip().lower() for draft in drafts]
    taken = {*given, *form["fixed"]}
    keys: list[str] = []
    for key, draft in zip(given, drafts, strict=True):
        if key not in keys and CARD_KEY.fullmatch(key):
            keys.append(key)
            continue
        stem = slug(draft.name).lstrip("0123456789_")[:30] or "card"
        choices = (stem, *(f"{stem}_{number}" for number in range(2, len(taken) + 2)))
        keys.append(next(choice for choice in choices if choice not in taken))
        taken.add(keys[-1])
    return keys


def _effects(box: AnyBox, form: CardForm, drafts: Sequence[DraftEffect]) -> Json:
    known = {effect["key"]: effect for effect in form["effects"]}
    effects: Json = {}
    for draft in drafts:
        key = draft.key
        if key not in known:
            names = listed(effect["name"] for effect in form["effects"])
            raise InputError(
                tr(
                    "there is no effect {name}: the effects are {effects}",
                    name=quoted(key),
                    effects=names,
                )
            )
        name, most = known[key]["name"], known[key]["most"]
        if key in effects:
            raise InputError(tr("{key} is given twice", key=name))
        if most is None and draft.amount.strip() not in ("", "1"):
            raise InputError(tr("{effect} takes no number", effect=name))
        try:
            effects[key] = True if most is None else whole_number(draft.amount or "1", 1, most)
        except InputError as fault:
            raise InputError(located(name, fault)) from None
    if len(effects) > 1:
        _check_together(box, effects)
    return effects


def _check_together(box: AnyBox, effects: Json) -> None:
    """Only the game knows which effects cannot share a card."""
    settings = blank_settings(box)
    settings["cards"]["card"] = {"extra": 1, "effects": effects}
    if found := objection(box.settings_model, settings):
        raise InputError(found[1])
