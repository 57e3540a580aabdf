"""Roast's cards and events, in sentences."""

from fireside.core.events import Event
from fireside.core.narration import Sentence, Voice, counted, tallied
from fireside.games.roast.rules import Effects, RoastRules


def card_text(rules: RoastRules, card: int) -> str:
    chocolate, gram = rules.titles[rules.chocolate], rules.titles[rules.gram]
    if card == rules.fire:
        times = {1: "first", 2: "second", 3: "third"}.get(rules.fires_to_end)
        return f"The game ends the {times or f'{rules.fires_to_end}th'} time this is drawn."
    if card == rules.bears:
        return f"Everyone who is roasting gives up one {chocolate}, one {gram} or a whole stick."
    if card in (rules.chocolate, rules.gram):
        return f"A s'more takes one {chocolate} and one {gram}."
    sentences = _effect_sentences(rules.effects[card], chocolate, gram)
    return " ".join(sentences) or "Roast it: it is worth a point for each level."


def _effect_sentences(effects: Effects, chocolate: str, gram: str) -> list[str]:
    sentences = []
    # A card's effects share a target, so only the first of them chooses it.
    stick = "a rival's stick" if effects.rivals_only else "any stick"
    if effects.steal:
        sentences.append(f"Take {counted(effects.steal, 'random card')} from a rival.")
        stick = "one of their sticks"
    if effects.heat:
        sentences.append(f"Raise {stick} by {counted(effects.heat, 'level')}. It may burn!")
        stick = "that stick"
    if effects.cool:
        sentences.append(f"Lower {stick} by {counted(effects.cool, 'level')}, but not below 1.")
        stick = "that stick"
    if effects.knock:
        sentences.append(f"Knock {counted(effects.knock, 'mallow')} off {stick}.")
        stick = "that stick"
    if effects.trade:
        sentences.append(f"Trade one of your sticks for {stick}.")
    if effects.scrounge:
        amount = "one" if effects.scrounge == 1 else f"up to {effects.scrounge}"
        sentences.append(f"Take {amount} {chocolate} or {gram} from the discards.")
    if effects.actions:
        sentences.append(f"Gain {counted(effects.actions, 'action')} this turn.")
    if effects.guard:
        sentences.append("Rivals and bears leave you alone until your next turn.")
    return sentences


def narrate(rules: RoastRules, event: Event, voice: Voice) -> Sentence | None:
    details = event.details
    if None in event.cards:
        cards = counted(len(event.cards), "card")
    else:
        cards = tallied(rules.titles[rules.card_numbers[key]] for key in event.cards if key)
    stick = f"stick {details.get('stick')}"
    owned = f"{voice.whose(details['owner'])} {stick}" if "owner" in details else ""
    match event.kind:
        case "rise":
            whose = voice.whose(details["owner"], opening=True)
            return voice.says(f"{whose} {stick} rose to level {details['level']}.")
        case "burn":
            return voice.says(f"{voice.whose(details['owner'], opening=True)} {stick} burned up!")
        case "heat":
            return voice.says(f"That raised {owned} to level {details['level']}.")
        case "cool":
            return voice.says(f"That lowered {owned} to level {details['level']}.")
        case "knock":
            return voice.says(f"That knocked {cards} off {owned}.")
        case "draw":
            return voice.did(event.seat, "drew", cards)
        case "draw_short":
            return voice.did(event.seat, "found", "no more cards to draw")
        case "fire":
            return voice.did(
                event.seat, "drew", f"{cards} ({details['fires']} of {details['fires_to_end']})"
            )
        case "bears":
            return voice.did(event.seat, "drew", cards, "!")
        case "feed":
            return voice.did(event.seat, "fed", f"the bears one {cards}")
        case "feed_stick":
            return voice.did(event.seat, "fed", f"the bears everything on {stick}")
        case "roast":
            return voice.did(event.seat, "put", f"{cards} on {stick}")
        case "smore":
            made = f"{counted(details['mallows'], 'mallow')} at level {details['level']}"
            return voice.did(
                event.seat, "made", f"a s'more of {made}, for {counted(details['points'], 'point')}"
            )
        case "swap":
            return voice.did(event.seat, "swapped", f"away {cards}")
        case "use":
            return voice.did(event.seat, "used", cards)
        case "steal":
            return voice.did(event.seat, "took", f"{cards} from {voice.whom(details['victim'])}")
        case "trade":
            return voice.did(event.seat, "traded", f"stick {details['own_stick']} for {owned}")
        case "scrounge":
            return voice.did(event.seat, "took", f"{cards} from the discards")
        case "actions":
            return voice.did(event.seat, "gained", f"{counted(details['gained'], 'action')}")
        case "guard":
            return voice.did(event.seat, "will", "be left alone for a round")
    return None
