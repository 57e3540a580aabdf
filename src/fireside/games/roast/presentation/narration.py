"""Roast's events, in sentences."""

from fireside.core.presentation.events import Event
from fireside.core.presentation.narration import Sentence, Voice, counted, tallied
from fireside.games.roast.components.rules import RoastRules
from fireside.games.roast.effects.special import EFFECTS

_EFFECT_OF = {effect.event.name: effect() for effect in EFFECTS if effect.event}


def portion(name: str, copies: int) -> str:
    """A name is never counted as a noun, since a designer's may be plural: "Chocolate Bars"."""
    return f"one {name} card" if copies == 1 else f"{name} ×{copies}"


def narrate(rules: RoastRules, event: Event, voice: Voice) -> Sentence | None:
    if event.kind in ("move", "turn"):
        return None
    seat, details = event.seat, event.details
    if None in event.cards:
        cards = counted(len(event.cards), "card")
    else:
        cards = tallied(rules.names[rules.card_called[key]] for key in event.cards if key)
    stick = voice.label(f"stick {details.get('stick')}", "stick")
    if effect := _EFFECT_OF.get(event.kind):
        owned = f"{voice.whose(details['owner'])} {stick}" if "owner" in details else ""
        return effect.narrate(event, voice, cards, owned)
    match event.kind:
        case "rise":
            whose = voice.whose(details["owner"], opening=True)
            return voice.says(f"{whose} {stick} rose to level {details['level']}.")
        case "burn":
            return voice.says(f"{voice.whose(details['owner'], opening=True)} {stick} burned up!")
        case "draw":
            return voice.did(seat, "drew", cards)
        case "draw_short":
            return voice.did(seat, "found", "no more cards to draw")
        case "fire":
            if details["fires"] > details["fires_to_end"]:
                return voice.did(seat, "drew", cards)
            count = f"{details['fires']} of {details['fires_to_end']}"
            if rules.finish_round and details["fires"] == details["fires_to_end"]:
                return voice.did(
                    seat, "drew", f"{cards} ({count})", ". The next round is the last!"
                )
            return voice.did(seat, "drew", f"{cards} ({count})")
        case "bears":
            return voice.did(seat, "drew", cards, "!")
        case "feed":
            meal = portion(cards, 1) if len(event.cards) == 1 else cards
            return voice.did(seat, "fed", f"the bears {meal}")
        case "feed_stick":
            return voice.did(
                seat, "fed", f"the bears everything on {voice.label(stick, 'a stick')}"
            )
        case "roast":
            return voice.did(seat, "put", f"{cards} on {voice.label(stick, 'a stick')}")
        case "smore":
            made = f"{counted(details['mallows'], 'mallow')} at level {details['level']}"
            made += f" and a bonus of {details['bonus']}" if "bonus" in details else ""
            points = counted(details["points"], "point")
            return voice.did(seat, "made", f"a s'more of {made}, for {points}")
        case "swap":
            return voice.did(seat, "swapped", f"away {cards}")
        case "use":
            return voice.did(seat, "used", cards)
    return None
