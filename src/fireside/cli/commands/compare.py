"""`fireside compare`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fireside.cli import lab_options as shared
from fireside.cli.options import GameName, PresetName, comma_list
from fireside.core.errors import InputError
from fireside.core.input.rules_file import CLASSIC

if TYPE_CHECKING:
    from fireside.lab import Variant


def compare(
    game: GameName,
    first: Annotated[
        Path | None,
        typer.Argument(
            metavar="FILE",
            help="A rules file. Alone, it is set against its preset, or is where --sweep starts.",
        ),
    ] = None,
    second: Annotated[
        Path | None, typer.Argument(metavar="OTHER", help="A rules file to set against the first.")
    ] = None,
    sweep: Annotated[
        list[str] | None,
        typer.Option(
            metavar="KEY=VALUES",
            help="Try a setting at each value: 5,6,8 or 5..8. Repeat it to try every combination.",
        ),
    ] = None,
    preset: PresetName = None,
    settings: Annotated[
        list[str] | None,
        typer.Option(
            "--set",
            metavar="KEY=VALUE",
            help="Change one setting on every side. With no file or sweep, "
            "it is the change to test. May be repeated.",
        ),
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
    html: shared.Report = None,
) -> None:
    """Say what a change of rules does to each measure."""
    from fireside import lab
    from fireside.extras import require
    from fireside.lab.reports import console, files
    from fireside.lab.reports.comparison import comparison_report

    paths = [path for path in (first, second) if path is not None]
    before, *variants = _sides(game, paths, preset, settings or [], sweep or [])
    if html is not None:
        require("lab", "matplotlib", "the HTML report")
    files.check_outputs([html], None, *paths)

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
    try:
        if as_json:
            print(json.dumps(result.to_dict(), indent=2))
        else:
            console.show(comparison_report(result))
    finally:
        # Even if the summary was piped into something that stopped reading.
        if html is not None:
            typer.echo(f"Wrote {str(files.write_report(result, html))!r}", err=True)
    if result.interrupted:
        raise KeyboardInterrupt


def _sides(
    game: str, paths: list[Path], preset: str | None, settings: list[str], sweeps: list[str]
) -> list["Variant"]:
    """The baseline, and then each version of the rules to set against it."""
    from fireside.lab import Variant

    if len(paths) + bool(sweeps) > 2 or not (paths or sweeps or settings or preset):
        raise InputError(
            "give two rules files, or one to set against the defaults, "
            "or --sweep KEY=VALUES with at most one, or only --set or --preset"
        )
    sides = [Variant.of(game, path, preset) for path in paths] or [Variant.of(game, None, preset)]
    if not paths and not sweeps:
        return [sides[0], sides[0].set(*settings)] if settings else [Variant.of(game), *sides]
    if len(sides) == 1 and not sweeps:
        own = sides[0].preset
        sides.insert(0, Variant.of(game, None, None if own == CLASSIC else own))
    sides = [side.set(*settings) for side in sides]
    if not sweeps:
        return sides
    # The baseline's own value, or one given twice, would only dilute the others' evidence.
    swept = {variant.settings: variant for variant in sides[0].sweep(*sweeps)}
    swept.pop(sides[0].settings, None)
    if not swept:
        raise InputError("the rules already have that value: sweep over some others")
    return [*sides, *swept.values()]
