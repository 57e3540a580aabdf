"""`fireside worth`."""

import json
from typing import Annotated

import typer

from fireside.cli import lab_options as shared
from fireside.cli.options import GameName, PresetName, RulesFile, comma_list


def worth(
    game: GameName,
    bots: shared.Bots = "medium,medium",
    games: Annotated[
        int, typer.Option(metavar="N", help="Deals to play. Each is finished once for each card.")
    ] = 1000,
    seed: shared.FirstSeed = 0,
    preset: PresetName = None,
    rules: RulesFile = None,
    settings: shared.Settings = None,
    cards: Annotated[
        str,
        typer.Option(metavar="LIST", help="Weigh only these cards.", show_default=False),
    ] = "",
    effort: shared.Effort = 1.0,
    workers: shared.Workers = None,
    scheduler: shared.Scheduler = None,
    as_json: shared.AsJson = False,
) -> None:
    """Say what each special card is worth over a plain one."""
    from fireside import lab
    from fireside.lab.reports import console
    from fireside.lab.reports.card_worth import worth_report

    variant = lab.Variant.of(game, rules, preset).set(*settings or [])
    match = lab.Match(variant, tuple(comma_list(bots)), games, seed, effort)
    with console.progress_bar(games) as progress:
        result = lab.worth(
            match, comma_list(cards), workers=workers, scheduler=scheduler, progress=progress
        )
    if as_json:
        print(json.dumps(result.to_dict(), indent=2))
    else:
        console.show(worth_report(result))
    if result.interrupted:
        raise KeyboardInterrupt
