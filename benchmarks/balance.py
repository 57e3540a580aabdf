"""Measures our rulings, seats and special mallows, and rewrites the tables in docs/balance.md.

Every game is between `medium` bots, and the figures depend only on the seed and the games.
"""

import argparse
import re
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import fireside
from fireside import lab
from fireside.lab.estimates import CONFIDENCE, Difference, critical_t
from fireside.lab.measures import own_topics, seat_topic
from fireside.lab.pages import number
from fireside.lab.summary import unfair_seats
from fireside.parts.measures import Measure, win_shares

PAGE = Path(__file__).parents[1] / "docs" / "balance.md"
LONG_NIGHT = {"long_night": True}
# A special mallow is tried at each turn of so many rounds.
ROUNDS = 10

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


def table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def mediums(game: str, players: int, games: int, rules: dict[str, Any] | None = None) -> lab.Match:
    return lab.Match(lab.Variant.of(game, rules), ("medium",) * players, games, paired=False)


def finished(result: Any) -> Any:
    if result.interrupted:
        raise SystemExit(130)
    return result


def seats(game: str, games: int) -> str:
    counts = lab.Variant.of(game).box.player_counts
    tables: list[tuple[str, int, Any]] = [(str(players), players, None) for players in counts]
    if game == "roast":
        tables.insert(1, ("2, Long night", 2, LONG_NIGHT))
    rows = []
    for label, players, rules in tables:
        tally = finished(lab.simulate(mediums(game, players, games, rules))).tally
        win_rates = [measure for measure in seat_topic(players).measures if measure.share]
        ahead, behind = unfair_seats(tally)
        cells, reach = [], 0.0
        for seat, measure in enumerate(win_rates):
            estimate = tally.estimate(measure)
            low, high = estimate.interval
            reach = max(reach, (high - low) / 2)
            cells.append(bold(f"{100 * estimate.value:.1f}", seat in ahead + behind))
        scoreless = tally.estimate(Measure("scoreless", "")).value
        cells += [""] * (counts[-1] - players)
        fair = f"{100 / players:.1f}"
        rows.append([label, fair, *cells, f"{100 * reach:.1f}", number(scoreless, True)])
    headings = [f"Seat {seat}" for seat in range(counts[-1])]
    return table(["Players", "Fair", *headings, "±", "Scoreless"], rows)


def bold(text: str, wanted: bool) -> str:
    return f"**{text}**" if wanted else text


def rulings(game: str, games: int) -> str:
    keys, settings = RULINGS[game]
    rows, labels = [], []
    for players in (2, 4):
        match = mediums(game, players, games)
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
    return table(["Players", "Rules", *labels], rows)


def holding(players: int, cards: Sequence[str], deal: int) -> list[tuple[int, int, int]] | None:
    """Play to some turn, then finish once for each card, held in place of a plain mallow.

    Each ending gives the holder's lead over its rivals (times their number), its share of the win,
    and the whole win. There are none if the game is over by then, or that hand has no mallow.
    """
    game, bot = (
        fireside.new_game("roast", players, deal, LONG_NIGHT),
        fireside.make_bot("medium", deal),
    )
    for _ in range(deal % (ROUNDS * players)):
        turn = game.turn
        while game.to_act is not None and game.turn == turn:
            game.play(bot.choose(game.observe(game.to_act)))
    seat, position = game.turn, game.position()
    hand = position["hands"][seat]
    if game.over or "mallow" not in hand:
        return None
    # A spare of each card in the box lets everything else on the table stay as it is.
    position["rules"] = LONG_NIGHT | {f"cards.{card}.extra": 1 for card in cards}
    results = []
    for card in cards:
        position["hands"][seat] = [*hand, card]
        position["hands"][seat].remove("mallow")
        game = fireside.from_position(position, deal)
        while game.to_act is not None:
            game.play(bot.choose(game.observe(game.to_act)))
        scores, (shares, whole) = game.scores(), win_shares(game)
        results.append((players * scores[seat] - sum(scores), shares[seat], whole))
    return results


def worth(players: int, cards: Sequence[str], games: int) -> Iterator[list[str]]:
    """For each card, the points and the win rate that it adds."""
    sums = [(Difference(), Difference()) for _ in cards]
    with ProcessPoolExecutor() as pool:
        played = pool.map(partial(holding, players, ["mallow", *cards]), range(games), chunksize=20)
        for (lead, share, whole), *others in filter(None, played):
            for (points, wins), (new_lead, new_share, _) in zip(sums, others, strict=True):
                points.add((lead, players - 1), (new_lead, players - 1))
                wins.add((share, whole), (new_share, whole))
    for points, wins in sums:
        t = critical_t(CONFIDENCE, points.deals - 1)
        yield [
            f"{scale * each.value():+.1f} ± {scale * t * each.error():.1f}"
            for each, scale in ((points, 1), (wins, 100))
        ]


def specials(games: int) -> str:
    *_, topic = own_topics(fireside.new_game("roast"))
    names = {measure.key.split(".")[1]: measure.label for measure in topic.measures}
    two, four = (worth(players, list(names), games) for players in (2, 4))
    rows = [[name, *a, *b] for name, a, b in zip(names.values(), two, four, strict=True)]
    headings = [f"{what}, {n} players" for n in (2, 4) for what in ("Points", "Win rate")]
    return table(["Card", *headings], rows)


def main(games: int, only: str) -> None:
    tables = {
        "roast-rulings": partial(rulings, "roast", games),
        "roof-rulings": partial(rulings, "roof", games // 2),
        "roast-seats": partial(seats, "roast", games),
        "roof-seats": partial(seats, "roof", games),
        "specials": partial(specials, games),
    }
    for name, measure in tables.items():
        if only in name:
            text = measure()
            print(f"{name}\n{text}\n", flush=True)
            before, _, after = re.split(
                rf"(?s)(?<=<!-- {name} -->\n)(.*?)(?=<!-- /{name} -->)", PAGE.read_text("utf-8")
            )
            PAGE.write_text(f"{before}\n{text}\n\n{after}", "utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3000, help="for each row of a table")
    parser.add_argument("--only", default="", help="only the tables with this in their name")
    main(**vars(parser.parse_args()))
