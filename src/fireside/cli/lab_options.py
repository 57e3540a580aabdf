"""The options that `simulate` and `compare` share."""

from typing import Annotated

import typer

Bots = Annotated[
    str,
    typer.Option(
        metavar="LIST",
        help="One bot for each seat: random, easy, medium, hard or module:Class.",
    ),
]
FirstSeed = Annotated[
    int, typer.Option(metavar="N", help="The same seed gives the same results on any workers.")
]
Workers = Annotated[
    int | None, typer.Option(metavar="N", help="Processes to play in.  [default: one a core]")
]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on the Dask cluster at this address.")
]
Effort = Annotated[float, typer.Option(metavar="X", help="Scales how long `hard` thinks.")]
LadderHeight = Annotated[
    str,
    typer.Option(
        "--ladder",
        metavar="off|quick|full",
        help="Play each level of bot against the one below. `full` adds `hard`, which is slow.",
    ),
]
LadderGames = Annotated[
    int | None,
    typer.Option(metavar="N", help="Games on each rung.  [default: about 200]"),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object, not the summary.")]
