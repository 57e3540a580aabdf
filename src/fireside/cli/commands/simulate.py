"""`fireside simulate`."""

import json
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from fireside.cli import lab_options as shared
from fireside.cli.options import GameName, PresetName, RulesFile, comma_list
from fireside.core.errors import InputError

STANDARD_OUTPUT = Path("-")


def simulate(
    game: GameName,
    bots: shared.Bots = "medium,medium",
    games: Annotated[int, typer.Option(metavar="N", help="How many games to play.")] = 1000,
    seed: shared.FirstSeed = 0,
    preset: PresetName = None,
    rules: RulesFile = None,
    settings: shared.Settings = None,
    fresh_deals: Annotated[
        bool,
        typer.Option(
            "--fresh-deals",
            help="Deal afresh for every game, not once for each round of the seats. "
            "Sharper when all the bots are alike.",
        ),
    ] = False,
    ladder: shared.LadderHeight = "quick",
    ladder_games: shared.LadderGames = None,
    effort: shared.Effort = 1.0,
    workers: shared.Workers = None,
    scheduler: shared.Scheduler = None,
    as_json: shared.AsJson = False,
    csv: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write a row for each game. `-` is standard output."),
    ] = None,
    html: shared.Report = None,
    save_odd: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Save the shortest, longest and most lopsided games."),
    ] = None,
) -> None:
    """Play bot games, and say how fair, long and skilful they are."""
    from fireside import lab
    from fireside.extras import require
    from fireside.lab.reports import console, files
    from fireside.lab.reports.simulation import simulation_report

    variant = lab.Variant.of(game, rules, preset).set(*settings or [])
    match = lab.Match(variant, tuple(comma_list(bots)), games, seed, effort, not fresh_deals)
    match.check()
    rungs = lab.rungs(match, ladder, ladder_games)
    piped = csv == STANDARD_OUTPUT
    if piped and as_json:
        raise InputError("--json and --csv - cannot share standard output: give --csv a file")
    if piped and html is None:
        rungs = []
    if html is not None:
        require("lab", "matplotlib", "the HTML report")
    files.check_outputs([html, None if piped else csv], save_odd, rules)

    with ExitStack() as stack:
        rows = stack.enter_context(files.csv_rows(sys.stdout if piped else csv, match))
        total = sum(each.games for each in (match, *rungs))
        progress = stack.enter_context(console.progress_bar(total))
        result = lab.simulate(
            match, rungs, workers=workers, scheduler=scheduler, progress=progress, on_game=rows
        )

    try:
        if as_json:
            print(json.dumps(result.to_dict(), indent=2))
        elif not piped:
            console.show(simulation_report(result))
    finally:
        # Even if the summary was piped into something that stopped reading.
        written = [] if piped or csv is None or not result.totals.games else [csv]
        if html is not None:
            written.append(files.write_report(result, html))
        if save_odd is not None:
            written += files.save_odd_games(result, save_odd)
        for path in written:
            typer.echo(f"Wrote {str(path)!r}", err=True)
    if result.interrupted:
        raise KeyboardInterrupt
