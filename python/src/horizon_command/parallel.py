import os
import warnings
from collections.abc import Mapping, Sequence
from typing import Any, SupportsIndex, Unpack

import numpy as np
from gymnasium import spaces
from pettingzoo import ParallelEnv

from . import arrays
from .arrays import Info, Observation
from .env import refuse_rendering
from .game import Game
from .settings import OPTION_NAMES, Mission, Options, episode_seed


class MissionParallelEnv(ParallelEnv[str, Observation, SupportsIndex]):
    """Several seats in one mission, which all act at once. Each has its mask in `info["action_mask"]`."""

    def __init__(
        self,
        mission: Mission,
        *,
        seats: Sequence[str] = ("ownship", "rival"),
        command: Sequence[str] | None = None,
        render_mode: None = None,
        **options: Unpack[Options],
    ) -> None:
        refuse_rendering(render_mode)
        if isinstance(seats, str):
            raise TypeError('seats is a list of names, such as ["ownship", "rival"].')
        self.metadata = {"name": "horizon_command_mission_v0", "render_modes": []}
        self.render_mode = None
        self.possible_agents = list(seats)
        self.agents = []
        self._generator = np.random.default_rng()
        self._game = Game(tuple(seats), {"mission": mission, **options}, command)
        connection = self._game.connection
        self.feature_names = connection.features
        self.action_names = connection.actions
        self.observation_spaces = {seat: arrays.observation_space(connection) for seat in seats}
        self.action_spaces = {seat: arrays.action_space(connection) for seat in seats}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], dict[str, Info]]:
        if seed is not None:
            self._generator = np.random.default_rng(seed)
        changes = {name: value for name, value in (options or {}).items() if name in OPTION_NAMES}
        # PettingZoo requires that any options be accepted, so this cannot be an error.
        if unknown := sorted((options or {}).keys() - changes.keys()):
            warnings.warn(f"reset has no option {unknown[0]!r}, and has ignored it.", stacklevel=2)
        start = self._game.reset(episode_seed(seed, self._generator), changes)
        self.agents = list(self.possible_agents)
        return (
            {seat: each.observation for seat, each in start.items()},
            {seat: each.info for seat, each in start.items()},
        )

    def step(
        self, actions: Mapping[str, SupportsIndex]
    ) -> tuple[dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], dict[str, Info]]:
        after = self._game.step(actions).items()
        self.agents = [seat for seat, each in after if not (each.terminated or each.truncated)]
        return (
            {seat: each.observation for seat, each in after},
            {seat: each.reward for seat, each in after},
            {seat: each.terminated for seat, each in after},
            {seat: each.truncated for seat, each in after},
            {seat: each.info for seat, each in after},
        )

    def slots(self, agent: str) -> dict[str, list[str]]:
        """The names of that ship's rungs, weapons, launchers and disguises, in the order of their slots."""
        return self._game.slots[agent]

    def picture(self, agent: str) -> dict[str, Any]:
        """All that her console would show now."""
        return self._game.picture(agent)

    def save_recording(self, path: str | os.PathLike[str]) -> None:
        """Writes the episode so far, for the debrief. It needs the option `record`."""
        self._game.save_recording(path)

    def close(self) -> None:
        self._game.connection.close()
