"""Measures our decks, rulings and seats, and rewrites the tables in docs/measurements.md.

Each table is made for two styles of play. The figures depend only on the options.
"""

import argparse
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias

from fireside import lab
from fireside.core.errors import InputError
from fireside.hooks.measures import Measure
from fireside.lab.experiments.totals import MatchTotals
from fireside.lab.measures import seat_topic
from fireside.lab.reports.layout import NOTHING, figure, number
from fireside.lab.statistics.estimates import Estimate

PAGE = Path(__file__).parents[2] / "docs/measurements.md"
LONG_NIGHT = {"long_night": True}
CAMPOUT = {"preset": "campout"}

# For each game: the measures to show, and each optional ruling played the other way.
RULINGS = {
    "roast": (
        ["seat.0.win_rate", "turns", "score", "scoreless", "ties", "ending.idle"],
        ["long_night=true", "idle_rounds=1"],
    ),
    "roof": (
        ["seat.0.win_rate", "turns", "score", "line_length", "set_share", "ending.house_empty"],
        [
            "mixed_draws=false",
            "cross_gaps=true",
            "card_values=[1,2,3,4,5,6]",
            "card_values=[1,1,2,2,3,3,4,5,6]",
            "idle_rounds=3",
        ],
    ),
}

# The headings, and then the rows.
Table: TypeAlias = list[list[str]]


@dataclass(frozen=True)
class Style:
    """Who plays a table's games, and how many there are for each row."""

    bot: str
    effort: float
    games: int
    seed: int

    def match(self, game: str, players: int, rules: dict[str, Any] | None = None) -> lab.Match:
        variant, bots = lab.Variant.of(game, rules), (self.bot,) * players
        return lab.Match(variant, bots, self.games, self.seed, self.effort, paired=False)

    def fewer(self, times: int) -> "Style":
        return replace(self, games=max(self.games // times, 1))

    def caption(self) -> str:
        effort = f" at effort {self.effort:g}" if self.bot == "hard" else ""
        return f"`{self.bot}`{effort}, {self.games:,} games from seed {self.seed}:"


def finished(result: Any) -> Any:
    if result.interrupted:
        raise SystemExit(130)
    return result


def bold(text: str, wanted: bool) -> str:
    return f"**{text}**" if wanted else text


def mean(totals: MatchTotals, key: str, share: bool = False) -> str:
    return number(totals.estimate(Measure(key, "")).value, share)


def off_their_share(totals: MatchTotals) -> list[bool]:
    """Bold marks any difference that luck cannot explain, even one too small to be unfair."""
    return [bool(bias) for bias in totals.seat_biases(tolerance=0)]


def seat_win_rates(totals: MatchTotals) -> list[Estimate]:
    return [totals.estimate(m) for m in seat_topic(totals.match.players).measures if m.share]


def percent(estimate: Estimate) -> float:
    assert estimate.value is not None, "a share needs at least one game"
    return 100 * estimate.value


def margin(estimate: Estimate) -> float:
    low, high = estimate.interval or (0, 0)
    return (high - low) / 2


def change(estimate: Estimate, scale: int = 1) -> str:
    if estimate.value is None:
        return NOTHING
    doubt = f" ± {scale * margin(estimate):.1f}" if estimate.interval else ""
    return f"{scale * estimate.value:+.1f}{doubt}"


def seats(game: str, style: Style) -> Table:
    counts = lab.Variant.of(game).box.player_counts
    tables: list[tuple[str, int, Any]] = [(str(players), players, None) for players in counts]
    if game == "roast":
        tables.insert(1, ("2, Long night", 2, LONG_NIGHT))
    rows = [["Players", "Fair", *(f"Seat {seat}" for seat in range(counts[-1])), "±", "Scoreless"]]
    for label, players, rules in tables:
        totals = finished(lab.simulate(style.match(game, players, rules))).totals
        rates, off = seat_win_rates(totals), off_their_share(totals)
        cells = [bold(f"{percent(rate):.1f}", off[seat]) for seat, rate in enumerate(rates)]
        cells += [""] * (counts[-1] - players)
        fair, widest = f"{100 / players:.1f}", f"{100 * max(map(margin, rates)):.1f}"
        rows.append([label, fair, *cells, widest, mean(totals, "scoreless", True)])
    return rows


def rulings(game: str, style: Style) -> Table:
    keys, settings = RULINGS[game]
    rows, labels = [], []
    for players in (2, 4):
        match = style.match(game, players)
        comparison = finished(lab.compare(match, [match.variant.set(each) for each in settings]))
        shown = [[{f.key: f for f in each}[key] for key in keys] for each in comparison.findings]
        labels = [finding.measure.full_label for finding in shown[0]]
        rows.append(
            [str(players), "default", *(number(f.before, f.measure.share) for f in shown[0])]
        )
        for setting, findings in zip(settings, shown, strict=True):
            cells = [
                bold(number(f.after, f.measure.share), f.verdict is not lab.Verdict.UNKNOWN)
                for f in findings
            ]
            rows.append(["", f"`{setting}`", *cells])
    return [["Players", "Rules", *labels], *rows]


def worth(rules: dict[str, Any], counts: Sequence[int], style: Style) -> Table:
    weighed = [finished(lab.worth(style.match("roast", n, rules))).cards for n in counts]
    rows = [["Card", *(f"{what}, {n} players" for n in counts for what in ("Points", "Win rate"))]]
    for key, card in weighed[0].items():
        pairs = (
            (change(each[key].points()), change(each[key].win_rate(), 100)) for each in weighed
        )
        rows.append([card.name, *(cell for pair in pairs for cell in pair)])
    return rows


def campout_sizes(style: Style) -> Table:
    rows = [
        ["Players", "Scoreless", "Tied", "Turns each", "Furthest seat", "Off by", "Least used"],
    ]
    for players in lab.Variant.of("roast").box.player_counts:
        result = finished(lab.simulate(style.match("roast", players, CAMPOUT)))
        totals, fair = result.totals, 100 / players
        rates, off = seat_win_rates(totals), off_their_share(totals)
        # Rounded, so that of two seats that mirror each other the first is named.
        seat = max(range(players), key=lambda seat: round(abs(percent(rates[seat]) - fair), 7))
        gap = percent(rates[seat]) - fair
        low, high = (100 * end - fair for end in rates[seat].interval or (0, 1))
        used = [m for t in result.topics() for m in t.measures if m.key.endswith(".games_used")]
        rarest = min(used, key=lambda measure: percent(totals.estimate(measure)))
        rows.append(
            [
                str(players),
                mean(totals, "scoreless", True),
                mean(totals, "ties", True),
                mean(totals, "turns_each"),
                str(seat),
                bold(f"{gap:+.1f}", off[seat]) + f" ({low:+.1f} to {high:+.1f})",
                f"{rarest.label}, {mean(totals, rarest.key, True)}",
            ]
        )
    return rows


def campout_skill(style: Style) -> Table:
    match = replace(style.match("roast", 2, CAMPOUT), bots=(style.bot, "medium"), paired=True)
    totals = finished(lab.simulate(match)).totals
    wins = figure(totals.estimate(Measure("bot.0.win_rate", "", share=True)), True)
    scores = [mean(totals, f"bot.{place}.mean_score") for place in (0, 1)]
    return [["Wins against `medium`", "Mean score", "`medium`'s"], [" ".join(wins), *scores]]


def every_table(hard: Style) -> dict[str, tuple[Callable[[Style], Table], Style]]:
    """By the name of its markers in the page: what makes each table, and in which style."""
    makers: dict[str, Callable[[Style], Table]] = {
        "campout-sizes": campout_sizes,
        "campout-worth": partial(worth, CAMPOUT, [2]),
        "classic-rulings": partial(rulings, "roast"),
        "classic-seats": partial(seats, "roast"),
        "classic-worth": partial(worth, LONG_NIGHT, [2, 4]),
        "roof-rulings": partial(rulings, "roof"),
        "roof-seats": partial(seats, "roof"),
    }
    tables = {
        f"{name}-{style.bot}": (make, style.fewer(2) if name == "roof-rulings" else style)
        for name, make in makers.items()
        for style in (replace(hard, bot="medium"), hard)
    }
    return tables | {
        "campout-skill-hard": (campout_skill, hard),
        # As people meet it, which takes seconds a game.
        "campout-skill-full": (campout_skill, replace(hard.fewer(10), effort=1)),
    }


def markdown(table: Table) -> str:
    headings, *rows = table
    return "\n".join(f"| {' | '.join(row)} |" for row in [headings, ["---"] * len(headings), *rows])


def rewrite(name: str, text: str) -> None:
    before, _, after = re.split(
        rf"(?s)(?<=<!-- {name} -->\n)(.*?)(?=<!-- /{name} -->)", PAGE.read_text("utf-8")
    )
    PAGE.write_text(f"{before}\n{text}\n\n{after}", "utf-8")


def main(games: int, seed: int, effort: float, only: list[str], dry_run: bool) -> None:
    tables = every_table(Style("hard", effort, games, seed))
    wanted = [name for name in tables if all(word in name for word in only)]
    if not wanted:
        raise InputError(f"no table has all of that in its name: they are {', '.join(tables)}")
    for name in wanted:
        make, style = tables[name]
        text = f"{style.caption()}\n\n{markdown(make(style))}"
        print(f"{name}\n{text}\n", flush=True)
        if not dry_run:
            rewrite(name, text)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3000, help="for each row of a table")
    parser.add_argument("--seed", type=int, default=0, help="the first deal's")
    parser.add_argument("--effort", type=float, default=0, help="`hard`'s (default: 0)")
    parser.add_argument(
        "--only", nargs="+", default=[], metavar="WORD", help="tables with all these in their name"
    )
    parser.add_argument("--dry-run", action="store_true", help="print, and leave the page alone")
    try:
        main(**vars(parser.parse_args()))
    except InputError as fault:
        parser.error(str(fault))
