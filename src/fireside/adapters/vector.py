"""Many games stepped in one call, as a Gymnasium vector environment."""

# A missing extra must be reported before its imports fail.
# ruff: noqa: E402

from collections.abc import Sequence
from typing import Any, cast

from fireside.extras import require

require("gymnasium", "gymnasium", "the batched environment")

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from fireside import games as catalogue
from fireside.adapters import batch
from fireside.adapters.tensor import Layout, move_at, rewards, seed_after
from fireside.bots import Bot, make_bot
from fireside.bots.levels import RuleOfThumbBot
from fireside.core.errors import IllegalMove, InputError, quoted
from fireside.core.game import Game, begin
from fireside.core.input.rules_file import RulesSource
from fireside.core.start import Start, checked_seed, whole_number
from fireside.library import new_game

__all__ = ["FiresideVectorEnv", "env"]

MAX_GAMES = 65_536
# Of one step's tensors and masks together. Some rules have tens of thousands of actions.
MAX_NUMBERS = 2**28
# Deals in a row that may end before the learner's first move.
MOST_MISDEALS = 1_000

Array = NDArray[Any]
Seen = dict[str, Array]
Infos = dict[str, Any]


class FiresideVectorEnv(VectorEnv[Seen, ArrayLike, Array]):
    """`num_envs` games, each seen by the seat that must move. `games` are the true ones.

    With no `rivals`, the caller plays every seat. Given a level or a bot, the caller has seat
    N % players in game N, and that bot has the others.
    """

    def __init__(
        self,
        game: str,
        players: int = 2,
        rules: RulesSource = None,
        *,
        num_envs: int = 256,
        rivals: str | Bot | None = None,
        memory: bool = False,
        autoreset_mode: str | AutoresetMode = AutoresetMode.SAME_STEP,
    ) -> None:
        example = new_game(game, players, 0, rules)
        self.layout = Layout(example, memory=memory)
        self.moves = example.all_moves()
        self.num_envs = whole_number("num_envs", num_envs)
        most = min(MAX_GAMES, MAX_NUMBERS // (self.layout.size + self.layout.actions))
        if not 1 <= self.num_envs <= most:
            raise InputError(f"num_envs must be from 1 to {most:,}, not {quoted(num_envs)}")
        self.rivals = make_bot(rivals, 0) if isinstance(rivals, str) else rivals
        if self.rivals is not None and not callable(getattr(self.rivals, "choose", None)):
            raise InputError(f"rivals must be a level, a bot or None, not {quoted(rivals)}")
        if isinstance(self.rivals, type):
            raise InputError(f"rivals must be a bot, not its class: give {self.rivals.__name__}()")
        if str(getattr(autoreset_mode, "value", autoreset_mode)) not in ("SameStep", "NextStep"):
            raise InputError(
                f"autoreset_mode is 'SameStep' or 'NextStep', not {quoted(autoreset_mode)}"
            )
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = {"autoreset_mode": self.autoreset_mode, "render_modes": []}
        self.single_action_space = spaces.Discrete(len(self.moves))
        self.single_observation_space = spaces.Dict(
            observation=spaces.Box(0, self.layout.high, dtype=np.float32),
            action_mask=spaces.Box(0, 1, (len(self.moves),), dtype=np.int8),
        )
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.games: list[Game] = []
        # The games that need no checking.
        self._sound: list[Game] = []
        self._edition = example.edition
        self._players = example.players
        self._next_seeds = self._seeds(checked_seed(None))
        # Whose eyes a finished game is seen through.
        self._movers = [0] * self.num_envs

    def reset(
        self, *, seed: int | Sequence[int] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Seen, Infos]:
        """Game N is dealt from `seed + N`, or a list's Nth seed. Later deals follow from that."""
        if options:
            raise InputError("reset takes no options: it deals every game again")
        if seed is not None:
            self._next_seeds = self._seeds(seed)
        self.games = [self._deal(number) for number in range(self.num_envs)]
        self._sound = self.games.copy()
        return self._observe()

    def observe(self) -> tuple[Seen, Infos]:
        """What `reset` returns, for the games as they are now."""
        self._check_games()
        return self._observe()

    def step(self, actions: ArrayLike) -> tuple[Seen, Array, Array, Array, Infos]:
        """Move in every game. If any action is masked, raise `IllegalMove` and change nothing."""
        self._check_games()
        numbers = self._checked(actions)
        try:
            return self._step(numbers)
        except BaseException:
            # A rival failed, or Ctrl+C came, with only some of the games moved on.
            self.games = []
            raise

    def _step(self, actions: list[int]) -> tuple[Seen, Array, Array, Array, Infos]:
        games = self.games
        self._movers, spent = batch.to_act(games, self._movers), batch.finished(games)
        batch.play(games, actions)
        self._await_rivals(games, self._movers)
        ended = sorted(set(batch.finished(games)).difference(spent))
        reward, over = np.zeros(self.num_envs), np.zeros(self.num_envs, bool)
        final = self._results(ended, reward, over) if ended else {}
        if ended and self.autoreset_mode is AutoresetMode.SAME_STEP:
            final = _marked({"final_obs": self._last_sights(ended), "final_info": final}, over)
            spent += ended
        for number in spent:
            games[number] = self._sound[number] = self._deal(number)
        seen, infos = self._observe()
        return seen, reward, over, np.zeros(self.num_envs, bool), infos | final

    def _observe(self) -> tuple[Seen, Infos]:
        seats = batch.to_act(self.games, self._movers)
        # NumPy reads bytes several times faster than a list.
        infos = {"seat": np.array(bytearray(seats), int), "_seat": np.ones(self.num_envs, bool)}
        return self._seen(self.games, seats), infos

    def _seen(self, games: list[Game], seats: list[int]) -> Seen:
        return {
            "observation": self.layout.tensors(games, seats).reshape(len(games), -1),
            "action_mask": self.layout.masks(games, seats).reshape(len(games), -1),
        }

    def _check_games(self) -> None:
        """The caller may have replaced some, and another shape would spill into the next row."""
        if not self.games:
            raise InputError("there are no games in play: call reset() first")
        if self.games == self._sound:
            return
        if len(self.games) != self.num_envs:
            raise InputError(f"there must be {self.num_envs} games, not {len(self.games)}")
        for number, game in enumerate(self.games):
            if not (isinstance(game, Game) and self._shares_actions(game)):
                raise InputError(f"game {number} must be a game with this environment's actions")
            self.layout.check_fits(game.edition)
        if len(set(self.games)) < self.num_envs:
            raise InputError("one game is in two places: give each its own copy()")
        self._sound = self.games.copy()

    def _shares_actions(self, game: Game) -> bool:
        return game.edition is self._edition or game.all_moves() == self.moves

    def _seeds(self, seed: object) -> list[int]:
        if not isinstance(seed, list | tuple | range) and not getattr(seed, "ndim", 0):
            first = checked_seed(seed)
            return list(range(first, first + self.num_envs))
        seeds = cast("Sequence[object]", seed)
        if len(seeds) != self.num_envs:
            raise InputError(f"give one seed, or {self.num_envs}, not {len(seeds)}")
        return [checked_seed(each) for each in seeds]

    def _checked(self, actions: ArrayLike) -> list[int]:
        wanted = f"the actions must be {self.num_envs} whole numbers"
        try:
            array = np.asarray(actions)
        except ValueError:
            raise InputError(f"{wanted}, in a flat list") from None
        if array.shape != (self.num_envs,) or array.dtype.kind not in "iu":
            raise InputError(f"{wanted}, not {array.dtype} in the shape {array.shape}")
        numbers: list[int] = array.tolist()
        refused = batch.first_refused(self.games, numbers)
        if refused is not None:
            try:
                self.games[refused].copy().play(move_at(self.moves, numbers[refused]))
            except IllegalMove as fault:
                raise type(fault)(f"in game {refused}: {fault}") from None
        return numbers

    def _deal(self, number: int) -> Game:
        """The next game in which the caller gets a move."""
        for _ in range(MOST_MISDEALS):
            seed = self._next_seeds[number]
            self._next_seeds[number] = seed_after(seed)
            game = begin(self._edition, Start(seed))
            self._await_rivals([game], [number % self._players])
            if not game.over:
                return game
        raise InputError(f"with these rules, games end before seat {number % self._players} moves")

    def _await_rivals(self, games: list[Game], seats: list[int]) -> None:
        """Play on until each game ends, or its seat must move."""
        bot = self.rivals
        if bot is None:
            return
        if isinstance(bot, RuleOfThumbBot):
            strategies = catalogue.hooks(self._edition.box).strategies
            weights = strategies.weights(bot.level)
            # One that never slips needs no observation's log, and no strategy for each move.
            if not weights["epsilon"]:
                strategy = strategies.strategy(self._edition, weights)
                batch.play_rivals(self._edition, strategy, games, seats)
        for game, seat in zip(games, seats, strict=True):
            while (rival := game.to_act) not in (None, seat):
                game.play(bot.choose(game.observe(rival)))

    def _results(self, ended: list[int], reward: Array, over: Array) -> Infos:
        """Say how these games ended, and fill in their places in `reward` and `over`."""
        shape = (self.num_envs, self._players)
        shares, scores = np.zeros(shape), np.zeros(shape, int)
        endings = np.empty(self.num_envs, object)
        for number in ended:
            game = self.games[number]
            shares[number] = each = rewards(game)
            scores[number] = game.scores()
            endings[number] = game.ending and game.ending.reason
            reward[number], over[number] = each[self._movers[number]], True
        return _marked({"rewards": shares, "scores": scores, "ending": endings}, over)

    def _last_sights(self, ended: list[int]) -> Array:
        games, seats = [self.games[n] for n in ended], [self._movers[n] for n in ended]
        sights = np.empty(self.num_envs, object)
        for number, tensor, mask in zip(ended, *self._seen(games, seats).values(), strict=True):
            sights[number] = {"observation": tensor, "action_mask": mask}
        return sights


def _marked(infos: Infos, present: Array) -> Infos:
    """In Gymnasium, `_key` says which games have a `key`."""
    return infos | {f"_{key}": present.copy() for key in infos}


env = FiresideVectorEnv
