"""What each special card is worth, in words."""

from collections.abc import Sequence

from fireside.core.i18n import listed
from fireside.core.presentation.narration import counted
from fireside.lab.experiments.card_swaps import specials_of
from fireside.lab.experiments.card_worth import CardWorth, Worth
from fireside.lab.reports.layout import Grid, GridCell, Report, Section, signed
from fireside.lab.statistics.estimates import bonferroni


def worth_report(result: Worth) -> Report:
    match = result.match
    plain = f"a plain {specials_of(match.variant.box).PLAIN}"
    report = Report(
        f"{match.variant.box.title}: {counted(result.games, 'deal')}, {match.players} players",
        [f"Bots: {match.line_up}. Rules: {match.variant.label}. Seed: {match.seed}."],
    )
    if result.interrupted:
        report.facts.append(f"Stopped early, after {result.games:,} of {match.games:,} deals.")
    if left_out := result.games - result.trials:
        report.facts.append(f"Left out: {counted(left_out, 'deal')} with no card to change.")
    if not result.trials:
        return report
    report.facts.append("Brackets hold 95% intervals.")
    cards = sorted(result.cards.values(), key=lambda card: -(card.points().value or 0))
    rows = [
        [GridCell(card.name), signed(card.points(), False), signed(card.win_rate(), True)]
        for card in cards
    ]
    report.sections.append(
        Section(
            f"What is each card worth over {plain}?",
            [Grid(["", "Points", "Win rate"], rows)],
            _clear_cases(cards, plain),
            f"At one turn of each deal, the player is given the card or {plain}, and the game is "
            "finished both ways. Points are what the card adds to their lead over the average "
            "rival. Another bot may make more of a card, or less.",
        )
    )
    return report


def _clear_cases(cards: Sequence[CardWorth], plain: str) -> str:
    confidence = bonferroni(len(cards))
    ends = [(card.name, card.points(confidence).interval or (0, 0)) for card in cards]
    more = [name for name, (low, _) in ends if low > 0]
    less = [name for name, (_, high) in ends if high < 0]
    claims = [
        f"Clearly worth {way} points: {listed(names)}."
        for names, way in ((more, "more"), (less, "fewer"))
        if names
    ]
    return " ".join(claims) or f"No card is clearly worth more points than {plain}, or fewer."
