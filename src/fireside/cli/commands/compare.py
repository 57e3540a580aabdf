"""`fireside compare`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from fireside.cli import lab_options as shared
from fireside.cli.options import GameName, comma_list
from fireside.core.errors import InputError


def compare(
    game: GameName,
    first: Annotated[
        Path | None,
        typer.Argument(
            metavar="FILE",
            help="A rules file. Alone, it is set against the defaults, or is where --sweep starts.",
        ),
    ] = None,
    second: Annotated[
        Path | None, typer.Argument(metavar="OTHER", help="A rules file to set against the first.")
    ] = None,
    sweep: Annotated[
        str | None,
        typer.Option(metavar="KEY=VALUES", help="Try a setting at each value: 5,6,8 or 5..8."),
    ] = None,
    bots: shared.Bots = "medium,medium",
    games: Annotated[int, typer.Option(metavar="N", help="Games under each set of rules.")] = 1000,
    seed: shared.FirstSeed = 0,
    independent: Annotated[
        bool, typer.Option("--independent", help="Give each set of rules its own seeds.")
    ] = False,
    ladder: shared.LadderHeight = "quick",
    ladder_games: shared.LadderGames = None,
    effort: shared.Effort = 1.0,
    workers: shared.Workers = None,
    scheduler: shared.Scheduler = None,
    as_json: shared.AsJson = False,
) -> None:
    """Say what a change of rules does to each measure."""
    from fireside import lab
    from fireside.lab import console
    from fireside.lab.verdicts import set_out

    files = [file for file in (first, second) if file is not None]
    if len(files) not in ((1, 2) if sweep is None else (0, 1)):
        raise InputError(
            "give two rules files, or one to set against the defaults, "
            "or --sweep KEY=VALUES with at most one"
        )
    versions = [lab.Variant.of(game, file) for file in files]
    if len(versions) < (2 if sweep is None else 1):
        versions.insert(0, lab.Variant.of(game))
    before, *variants = versions
    if sweep is not None:
        # The baseline's own value, or one given twice, would only dilute the others' evidence.
        swept = {variant.settings: variant for variant in before.sweep(sweep)}
        variants = [variant for variant in swept.values() if variant.settings != before.settings]
        if not variants:
            raise InputError("the rules already have that value: sweep over some others")

    names = tuple(comma_list(bots))
    # Rotating copies of one bot would play nearly the same game again.
    match = lab.Match(before, names, games, seed, effort, paired=len(set(names)) > 1)
    rungs = lab.rungs(match, ladder, ladder_games)
    total = sum(each.games for each in (match, *rungs)) * (1 + len(variants))
    with console.progress_bar(total) as progress:
        result = lab.compare(
            match,
            variants,
            rungs,
            independent=independent,
            workers=workers,
            scheduler=scheduler,
            progress=progress,
        )
    if as_json:
        print(json.dumps(result.to_dict(), indent=2))
    else:
        console.show(set_out(result))
    if result.interrupted:
        raise KeyboardInterrupt
