"""A real `fireside serve` process on loopback, for the server's tests and the browser's."""

import os
import re
import signal
import socket
import time
from pathlib import Path

import httpx
import psutil
from sqlalchemy import text

import fireside
from fireside.bots.campers import level_and_camper
from fireside.profiles.caller import lone_device
from fireside.server.storage import rows
from fireside.server.storage.database import open_database
from fireside.table import tokens
from fireside.table.model import seats
from fireside.table.model.changes import Occupant, Seating, setup_of
from fireside.table.model.edits import founding
from fireside.table.model.openings import Opening
from fireside.table.model.room import Person, Room
from fireside.table.model.roster import Roster
from tests.server.forking import start_fireside

PATIENCE = 60
# Tests play far faster than people, and all from one address.
UNHURRIED = {
    "moves_per_second": 100_000,
    "messages_per_second": 100_000,
    "requests_per_second": 100_000,
    "tables_per_hour": 100_000,
    "arrivals_per_hour": 100_000,
    "work_seconds_per_minute": 100_000,
    "devices_per_hour": 100_000,
    "saves_per_minute": 100_000,
    "chat_per_minute": 100_000,
    "grace_seconds": 1,
}


def eventually(check, seconds=PATIENCE):
    """The first true result of `check`."""
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, f"still not true after {seconds} s"
        time.sleep(0.02)
    return result


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


class Server:
    """`with Server(tmp_path) as server:` serves at `server.url`, and keeps its port on restart.

    `limits` are laid over the defaults; without any, the rate limits are lifted. `patch` is called
    in its process, before it starts.
    """

    def __init__(
        self,
        folder,
        *,
        db=None,
        pace=0,
        think=0.02,
        limits=None,
        arguments=(),
        env=None,
        patch=None,
    ):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.db = db or str(self.folder / "tables.db")
        self.port = 0
        self.process = None
        self._patch = patch
        self._env = {k: v for k, v in os.environ.items() if not k.startswith("FIRESIDE_")}
        self._env |= env or {}
        self._arguments = ["--pace", str(pace), "--think", str(think), *arguments]
        for name, value in (UNHURRIED if limits is None else limits).items():
            self._arguments += ["--limit", f"{name}={value}"]
        self._log = self.folder / f"server-{os.urandom(4).hex()}.log"

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        """Everything that the server has printed, over all its runs."""
        return self._log.read_text() if self._log.exists() else ""

    @property
    def owner_key(self):
        return re.findall(r"#owner=(\S+)", self.log)[-1]

    def start(self, *flags):
        seen = len(self.log)
        port = [] if self.port is None else ["--port", str(self.port)]
        arguments = ["serve", "--no-browser", "--db", self.db, *port, *self._arguments, *flags]
        self.process = start_fireside(
            [str(each) for each in arguments], self._log, self._env, self._patch
        )

        def ready():
            assert self.process.is_alive(), self.log
            return re.search(r"ready at http://\S+:(\d+)\n", self.log[seen:])

        try:
            self.port = int(eventually(ready)[1])
        except BaseException:
            self.kill()
            raise
        return self

    def stop(self, how=signal.SIGTERM):
        """Stop gracefully, and return the exit status."""
        if self.process.is_alive():
            os.kill(self.process.pid, how)
        try:
            self.process.join(PATIENCE)
            assert not self.process.is_alive(), f"the server did not stop:\n{self.log}"
            return self.process.exitcode
        finally:
            self.kill()

    def kill(self):
        self.process.kill()
        self.process.join()

    def workers(self):
        children = psutil.Process(self.process.pid).children()
        alive = (child for child in children if not has_ended(child))
        return [child for child in alive if "spawn_main" in " ".join(child.cmdline())]

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def request(self, method, path, token=None, headers=None, **options):
        headers = {**({"authorization": f"Bearer {token}"} if token else {}), **(headers or {})}
        with httpx.Client(trust_env=False, verify=False, timeout=PATIENCE) as client:
            return client.request(method, self.url + path, headers=headers, **options)

    def get(self, path, token=None, **options):
        return self.request("GET", path, token, **options)

    def post(self, path, token=None, **options):
        return self.request("POST", path, token, **options)

    def deal(self, game, seats, **options):
        """Put a game, as it stands, straight into the database. See `deal`."""
        return deal(self.db, game, seats, **options)


def caller_of(token, owner=False):
    return lone_device(tokens.digest(token), owner)


def table_for(game, sitters, *, table_id=None, code=None, **seating):
    """A new room's first commit. Each sitter is a bot's name, or a (name, token) for a person."""
    setup, first = setup_of(game)
    named = {n: each for n, each in enumerate(sitters) if not isinstance(each, str)}
    ids = {name: tokens.digest(name)[:8] for name, _ in named.values()}
    founders = [
        Person(
            id=ids.get(name, "host"),
            name=name,
            holders=(tokens.digest(token),),
            dealt_in=True,
            played_with=tuple(ids[each] for each in ids if each != name and game.over),
        )
        for name, token in named.values() or [("Host", "nobody")]
    ]
    room = Room(host=founders[0].id, people=founders)
    roster = Roster(room, Seating(seats=tuple(Occupant() for _ in sitters)))
    for number, sitter in enumerate(sitters):
        if number in named:
            seats.give_seat(roster, number, room.find(ids[sitter[0]]))
        elif camper := level_and_camper(sitter)[1]:
            seats.set_seat(roster, number, level_and_camper(sitter)[0], camper)
        else:
            seats.seat_plain_bot(roster, number, sitter)
    seated = roster.seating.but(first=first, started=True, **seating)
    moves = [str(move) for move in game.history()]
    commit = founding(Opening(setup.but(bot_seed=1), room, seated, moves), table_id)
    versions = [each._replace(code=code or each.code) for each in commit.versions]
    return commit._replace(versions=versions, table=versions[-1])


def deal(db, game, seats, **options):
    """Store a table with a known seed or position, which no route allows, and return its id."""
    commit = table_for(game, seats, **options)
    engine = open_database(db)
    try:
        with engine.begin() as connection:
            rows.write(connection, [commit])
    finally:
        engine.dispose()
    return commit.table.id


def execute(db, statement, **values):
    engine = open_database(db)
    try:
        with engine.begin() as connection:
            result = connection.execute(text(statement), values)
            return result.all() if result.returns_rows else None
    finally:
        engine.dispose()


def played_out(name, players=2, seed=1, level="medium", until=lambda game: False):
    """A game between bots, to its end or until a condition holds."""
    game = fireside.new_game(name, players, seed)
    bot = fireside.make_bot(level, seed)
    while not game.over and not until(game):
        game.play(bot.choose(game.observe(game.to_act)))
    return game
