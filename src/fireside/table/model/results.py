"""How a game came out, small enough for a room to add up all of its games."""

from fireside.table.model.records import Record
from fireside.table.model.table import Table


class Finisher(Record):
    name: str
    score: int
    won: bool = False
    person: str | None = None
    # A bot that only stood in for someone does not get the credit.
    bot: str | None = None


class Result(Record):
    game: str
    ended: float
    players: tuple[Finisher, ...]


def result_of(table: Table) -> Result:
    game = table.finished()
    winners = game.winners()
    players = tuple(
        Finisher(
            name=seat.name or "",
            score=score,
            won=number in winners,
            person=seat.person,
            bot=None if seat.holder else seat.bot,
        )
        for number, (seat, score) in enumerate(zip(table.seating.seats, game.scores(), strict=True))
    )
    return Result(game=game.name, ended=table.waiting_since, players=players)
