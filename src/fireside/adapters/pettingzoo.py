"""A PettingZoo AEC environment for any game, rules file and number of players."""

# A missing extra must be reported before its imports fail.
# ruff: noqa: E402

import json
from operator import attrgetter
from typing import Any, SupportsIndex

from fireside.extras import require

require("pettingzoo", "pettingzoo", "the PettingZoo adapter")

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from fireside.adapters.tensor import Layout, move_at, rewards, seed_after
from fireside.core.errors import InputError, quoted
from fireside.core.game import begin
from fireside.core.input.rules_file import RulesSource
from fireside.core.start import Start, checked_seed
from fireside.library import new_game

__all__ = ["FiresideEnv", "env"]

RENDER_MODES = ("ansi", "human")


def env(
    game: str,
    players: int = 2,
    rules: RulesSource = None,
    *,
    render_mode: str | None = None,
    memory: bool = False,
) -> Any:
    """An environment. `rules` is a rules file's path or a dict of changes, as for `new_game`."""
    return _InOrder(FiresideEnv(game, players, rules, render_mode=render_mode, memory=memory))


def _passed_on(name: str) -> property:
    return property(attrgetter(f"env.{name}"), lambda self, value: setattr(self.env, name, value))


class _InOrder(OrderEnforcingWrapper):  # type: ignore[misc]
    """The same checks. PettingZoo's own way of passing attributes on costs more than a step."""

    # Before a reset these fail, and the wrapper's `__getattr__` then says why.
    agents = _passed_on("agents")
    agent_selection = _passed_on("agent_selection")
    rewards = _passed_on("rewards")
    terminations = _passed_on("terminations")
    truncations = _passed_on("truncations")
    infos = _passed_on("infos")

    def last(self, observe: bool = True) -> Any:
        return self.env.last(observe) if self._has_reset else super().last(observe)

    def step(self, action: SupportsIndex | None) -> None:
        if self._has_reset and self.env.agents:
            self._has_updated = True
            self.env.step(action)
        else:
            super().step(action)

    def __str__(self) -> str:
        return str(self.env)


class FiresideEnv(AECEnv):  # type: ignore[misc]
    """Agent `player_N` has seat N, and action N is `moves[N]`. `game` is the true game."""

    def __init__(
        self,
        game: str,
        players: int = 2,
        rules: RulesSource = None,
        *,
        render_mode: str | None = None,
        memory: bool = False,
    ) -> None:
        super().__init__()
        self.game = new_game(game, players, 0, rules)
        self.metadata = {
            "name": f"fireside_{self.game.name}_v0",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        if render_mode not in (None, *RENDER_MODES):
            raise InputError(f"render_mode is 'ansi', 'human' or None, not {quoted(render_mode)}")
        self.render_mode = render_mode
        self.layout = Layout(self.game, memory)
        self.moves = self.game.all_moves()
        self.possible_agents = [f"player_{seat}" for seat in range(self.game.players)]
        self.action_spaces = {
            agent: spaces.Discrete(len(self.moves)) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, self.layout.high, dtype=np.float32),
                action_mask=spaces.Box(0, 1, (len(self.moves),), dtype=np.int8),
            )
            for agent in self.possible_agents
        }
        # Settled now, so that editing the rules file cannot change the spaces.
        self._edition = self.game.edition
        self._next_seed = checked_seed(None)

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal as `new_game` would. Resets with no seed follow on from the last one given."""
        seed = self._next_seed if seed is None else checked_seed(seed)
        self._next_seed = seed_after(seed)
        self.game = begin(self._edition, Start(seed))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._pass_on()

    def observe(self, agent: str) -> dict[str, Any]:
        if agent not in self.possible_agents:
            last = self.possible_agents[-1]
            raise InputError(f"the agents are player_0 to {last}, not {quoted(agent)}")
        games, seats = [self.game], [self.possible_agents.index(agent)]
        return {
            "observation": self.layout.tensors(games, seats),
            "action_mask": self.layout.masks(games, seats),
        }

    def step(self, action: SupportsIndex | None) -> None:
        """Play an action. One that is masked raises `IllegalMove`, and changes nothing."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        self.game.play(move_at(self.moves, action))
        self._cumulative_rewards[agent] = 0.0
        self._pass_on()
        if self.render_mode == "human":
            self.render()

    def _pass_on(self) -> None:
        game = self.game
        self.agent_selection = self.possible_agents[game.to_act or 0]
        if game.ending is not None:
            self.rewards = dict(zip(self.agents, rewards(game), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self.infos = {
                agent: {"score": score, "ending": game.ending.reason}
                for agent, score in zip(self.agents, game.scores(), strict=True)
            }
            self._accumulate_rewards()

    def render(self) -> str | None:
        """What a spectator sees, a field to a line."""
        view = self.game.observe(None).to_dict()
        text = "\n".join(f"{key}: {json.dumps(value)}" for key, value in view.items())
        if self.render_mode != "human":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""
