"""Importing this registers each game with OpenSpiel, as `fireside_roast` and so on."""

# A missing extra must be reported before its imports fail.
# ruff: noqa: E402

from __future__ import annotations

import json
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, ClassVar
from urllib.parse import quote, unquote

from fireside.extras import require

require("openspiel", "pyspiel", "the OpenSpiel adapter")

import numpy as np
import pyspiel

from fireside import games
from fireside.adapters import batch
from fireside.adapters.tensor import Layout, move_at, rewards
from fireside.core.errors import IllegalMove, InputError
from fireside.core.game import Game, Observation, begin
from fireside.core.input.rules_file import RulesSource
from fireside.core.saved_game import MAX_MOVES
from fireside.core.start import Start, whole_number
from fireside.library import new_game

if TYPE_CHECKING:
    from fireside.bots import Bot

__all__ = ["FiresideBot", "FiresideGame", "FiresideState", "load"]

# The opening chance nodes pick the seed, a byte each. Every later shuffle follows from it.
SEED_BYTES = 8
_BYTES = [(byte, 1 / 256) for byte in range(256)]
# How a `rules` parameter starts when it holds the changes themselves and not a file's path.
_INLINE = quote("{")

_CHANCE = int(pyspiel.PlayerId.CHANCE)
_TERMINAL = int(pyspiel.PlayerId.TERMINAL)


def load(game: str, players: int = 2, rules: RulesSource = None) -> Any:
    """As `pyspiel.load_game`, with `rules` as a rules file's path or a dict of changes."""
    example = new_game(game, players, 0, rules)
    return pyspiel.load_game(f"fireside_{example.name}", _parameters(example))


def _parameters(game: Game) -> dict[str, Any]:
    # The changes travel inside the game's name, so a serialised state needs no file.
    changes = game.box.changes(game.rules)
    rules = quote(json.dumps(changes, separators=(",", ":")), safe="") if changes else ""
    return {"players": game.players, "rules": rules}


def _game_type(name: str) -> Any:
    box, kind = games.find(name), pyspiel.GameType
    return kind(
        short_name=f"fireside_{name}",
        long_name=f"Fireside: {box.title}",
        dynamics=kind.Dynamics.SEQUENTIAL,
        chance_mode=kind.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kind.Information.IMPERFECT_INFORMATION,
        utility=kind.Utility.ZERO_SUM,
        reward_model=kind.RewardModel.TERMINAL,
        max_num_players=box.player_counts[-1],
        min_num_players=box.player_counts[0],
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"players": box.player_counts[0], "rules": ""},
    )


class FiresideGame(pyspiel.Game):  # type: ignore[misc]
    name: ClassVar[str]

    def __init__(self, parameters: dict[str, Any]) -> None:
        rules = parameters["rules"] or None
        if rules is not None and rules.startswith(_INLINE):
            rules = json.loads(unquote(rules))
        example = new_game(self.name, parameters["players"], 0, rules)
        self.moves = example.all_moves()
        self.layout = Layout(example)
        self.memory_layout = Layout(example, memory=True)
        self.edition = example.edition
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.moves),
            max_chance_outcomes=len(_BYTES),
            num_players=example.players,
            min_utility=-1 / (example.players - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=MAX_MOVES,
        )
        super().__init__(_game_type(self.name), info, _parameters(example))

    def new_initial_state(self) -> FiresideState:
        return FiresideState(self)

    def max_chance_nodes_in_history(self) -> int:
        return SEED_BYTES

    def make_py_observer(self, kind: Any = None, parameters: Any = None) -> _Observer:
        if isinstance(kind, dict):
            # OpenSpiel passes only the parameters when it wants the default kind.
            kind, parameters = None, kind
        if parameters:
            raise InputError("Fireside's observers take no parameters")
        recalls = kind is not None and kind.perfect_recall
        return _Observer(self.memory_layout if recalls else self.layout, kind)

    def __reduce__(self) -> tuple[Any, ...]:
        return (_load_named, (str(self),))


class FiresideState(pyspiel.State):  # type: ignore[misc]
    """Action N is `get_game().moves[N]`. `game` is the true game, or `None` before the deal."""

    def __init__(self, game: FiresideGame) -> None:
        super().__init__(game)
        # OpenSpiel deep-copies each attribute at every clone, so there are only these two.
        self.seed = b""
        self.game: Game | None = None

    def current_player(self) -> int:
        if self.game is None:
            return _CHANCE
        seat = self.game.to_act
        return _TERMINAL if seat is None else seat

    def is_terminal(self) -> bool:
        return self.game is not None and self.game.over

    def returns(self) -> list[float]:
        return [0.0] * self.num_players() if self.game is None else rewards(self.game)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return list(_BYTES) if self.game is None else []

    def observe(self, player: int | None) -> Observation:
        """Fireside's own observation, as its bots take it."""
        if self.game is None:
            raise InputError("nothing has been dealt yet: apply the opening chance outcomes")
        return self.game.observe(player)

    # OpenSpiel's own way to these three goes through C++ and back, which is most of their cost.

    def legal_actions(self, player: int | None = None) -> Any:
        if self.game is not None and player in (None, self.game.to_act):
            return batch.legal_actions(self.game)
        return super().legal_actions() if player is None else super().legal_actions(player)

    def observation_tensor(self, player: int | None = None) -> list[float]:
        return self._tensor(self.get_game().layout, player)

    def information_state_tensor(self, player: int | None = None) -> list[float]:
        return self._tensor(self.get_game().memory_layout, player)

    def _tensor(self, layout: Layout, player: int | None) -> list[float]:
        seat = self._seat(self.current_player() if player is None else player)
        return [0.0] * layout.size if self.game is None else layout.listed(self.game, seat)

    def _seat(self, player: object) -> int:
        seat = whole_number("a player", player)
        players = self.num_players() if self.game is None else self.game.players
        if not 0 <= seat < players:
            raise pyspiel.SpielError(f"the players are 0 to {players - 1}, not {seat}")
        return seat

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> FiresideState:
        """A state that `player` cannot tell from this one. Its `history()` starts afresh."""
        state = FiresideState(self.get_game())
        if self.game is not None:
            state.game = self.observe(player).sample(int(sampler() * 2**53))
        return state

    def _legal_actions(self, player: int) -> list[int]:
        assert self.game is not None
        return batch.legal_actions(self.game)

    def _apply_action(self, action: int) -> None:
        if self.game is not None:
            self.game.play(move_at(self.get_game().moves, action))
            return
        if not 0 <= action < len(_BYTES):
            raise IllegalMove(f"the chance outcomes are 0 to {len(_BYTES) - 1}, not {action}")
        self.seed += bytes([action])
        if len(self.seed) == SEED_BYTES:
            self.game = begin(self.get_game().edition, Start(int.from_bytes(self.seed)))

    def _action_to_string(self, player: int, action: int) -> str:
        if player == _CHANCE:
            return f"seed byte {action}"
        return move_at(self.get_game().moves, action).text

    def __str__(self) -> str:
        return f"seed {self.seed.hex()}" if self.game is None else json.dumps(self.game.position())

    def __reduce__(self) -> tuple[Any, ...]:
        return (_load_state, (self.get_game(), self.serialize()))

    def __deepcopy__(self, memo: object) -> Any:
        return self.clone()


class _Observer:
    """What OpenSpiel reads its strings and tensors from."""

    def __init__(self, layout: Layout, kind: Any) -> None:
        private = pyspiel.PrivateInfoType
        if kind is not None and kind.private_info == private.ALL_PLAYERS:
            raise InputError("Fireside's observers show what one player or a spectator knows")
        self._public = kind is None or kind.public_info
        self._private = kind is None or kind.private_info == private.SINGLE_PLAYER
        self._layout = layout
        has_tensor = self._public and self._private
        self.tensor = np.zeros(layout.size, np.float32) if has_tensor else None
        self.dict = {} if self.tensor is None else layout.split(self.tensor)

    def set_from(self, state: FiresideState, player: int) -> None:
        if self.tensor is not None:
            game, seat = state.game, state._seat(player)
            self.tensor[:] = 0 if game is None else self._layout.tensors([game], [seat])

    def string_from(self, state: FiresideState, player: int) -> str:
        if not (self._public or self._private):
            return ""
        if state.game is None:
            return f"dealing {len(state.seed)}"
        observation = state.observe(player if self._private else None)
        view = json.dumps(observation.to_dict() if self._public else observation.own())
        # The hash covers all that the seat has seen, at a fraction of the cost of spelling it out.
        return f"{view} after {hash(observation) % 2**64:016x}" if self._layout.memory else view


class FiresideBot(pyspiel.Bot):  # type: ignore[misc]
    """Seats a Fireside bot wherever OpenSpiel wants one of its own."""

    def __init__(self, bot: Bot) -> None:
        super().__init__()
        self._bot = bot

    def step(self, state: FiresideState) -> int:
        assert state.game is not None
        trial = state.game.copy()
        # Playing it reads notation as well as moves, and says why a bad one is bad.
        trial.play(self._bot.choose(state.observe(state.current_player())))
        return trial.history()[-1].index

    def restart_at(self, state: FiresideState) -> None:
        """A Fireside bot is told everything afresh in each observation."""


def _load_named(name: str) -> Any:
    # Defined here so that unpickling imports this module, which registers the games.
    return pyspiel.load_game(name)


def _load_state(game: FiresideGame, serialised: str) -> Any:
    return game.deserialize_state(serialised)


for _name in games.names():
    # OpenSpiel lets go of a factory after Python has shut down. Only a class survives that.
    pyspiel.register_game(_game_type(_name), type(_name.title(), (FiresideGame,), {"name": _name}))
