"""Roof's events, in sentences."""

from fireside.core.events import Event
from fireside.core.narration import Voice, counted
from fireside.games.roof.board import SYMBOLS
from fireside.games.roof.rules import RoofRules


def card_name(rules: RoofRules, card: int) -> str:
    return f"{SYMBOLS[rules.symbol[card]]} {rules.value[card]}"


def narrate(rules: RoofRules, event: Event, voice: Voice) -> str | None:
    details = event.details
    face = event.cards[0] if event.cards else None
    card = "a card" if face is None else card_name(rules, rules.card_numbers[face])
    match event.kind:
        case "reshuffle":
            return f"The discards became a new deck of {counted(details['size'], 'card')}."
        case "last_turn":
            return "The cards have run out, so this turn is the last."
        case "uncover":
            return f"That uncovered {details['tile']} on {details['stack']}."
        case "draw":
            verb = "took" if details["source"] == "market" else "drew"
            why = ", for the chain" if details["earned"] else ""
            did = f"{verb} {card} from the {details['source']}{why}"
        case "draw_skipped":
            did = "had nothing to draw"
        case "line":
            cells = details["cells"]
            verb = "chained" if details["chain"] else "played"
            did = f"{verb} a line of {len(cells)}, from {cells[0]} to {cells[-1]}"
        case "discard":
            why = ", being over the hand limit" if details["reason"] == "hand_limit" else ""
            did = f"discarded {card}{why}"
        case "keep":
            did = f"kept {card}"
        case "carry":
            did = f"carried the {details['tile']} from {details['stack']} to {details['space']}"
        case _:
            return None
    return f"{voice.who(event.seat)} {did}."
