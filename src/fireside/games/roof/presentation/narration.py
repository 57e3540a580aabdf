"""Roof's events, in sentences."""

from fireside.core.play.places import Card
from fireside.core.presentation.events import Event
from fireside.core.presentation.narration import Sentence, Voice
from fireside.games.roof.components.rules import RoofRules
from fireside.games.roof.components.symbols import SYMBOL_NAMES


def card_name(rules: RoofRules, card: Card) -> str:
    return f"{SYMBOL_NAMES[rules.symbol[card]]} {rules.value[card]}"


def narrate(rules: RoofRules, event: Event, voice: Voice) -> Sentence | None:
    details = event.details
    face = event.cards[0] if event.cards else None
    card = "a card" if face is None else card_name(rules, rules.card_called[face])
    match event.kind:
        case "last_turn":
            return voice.says("The cards have run out, so this turn is the last.")
        case "uncover":
            where = voice.label(f" on {details['stack']}")
            return voice.says(f"That uncovered {details['tile']}{where}.")
        case "draw":
            verb = "took" if details["source"] == "market" else "drew"
            why = ", for the chain" if details["earned"] else ""
            return voice.did(event.seat, verb, f"{card} from the {details['source']}{why}")
        case "draw_skipped":
            return voice.did(event.seat, "had", "nothing to draw")
        case "line":
            cells = details["cells"]
            verb = "chained" if details["chain"] else "played"
            where = voice.label(f", from {cells[0]} to {cells[-1]}")
            return voice.did(event.seat, verb, f"a line of {len(cells)}{where}")
        case "discard":
            why = ", being over the hand limit" if details["reason"] == "hand_limit" else ""
            return voice.did(event.seat, "discarded", f"{card}{why}")
        case "keep":
            return voice.did(event.seat, "kept", card)
        case "carry":
            where = voice.label(f"from {details['stack']} to {details['space']}", "to the Yard")
            return voice.did(event.seat, "carried", f"the {details['tile']} {where}")
    return None
