import os
from collections.abc import Sequence
from typing import Any, SupportsIndex, Unpack

import gymnasium

from . import arrays
from .arrays import Info, Mask, Observation
from .game import Game
from .settings import Mission, Options, episode_seed

DEFAULT_MISSION = "01-strait-transit"


class MissionEnv(gymnasium.Env[Observation, SupportsIndex]):
    """One seat in a mission. Action 0 is to wait, and `info["action_mask"]` says which others are allowed."""

    def __init__(
        self,
        mission: Mission = DEFAULT_MISSION,
        *,
        seat: str = "ownship",
        command: Sequence[str] | None = None,
        render_mode: None = None,
        **options: Unpack[Options],
    ) -> None:
        refuse_rendering(render_mode)
        self.seat = seat
        self._game = Game([seat], {"mission": mission, **options}, command)
        self.feature_names = self._game.connection.features
        self.action_names = self._game.connection.actions
        self.observation_space = arrays.observation_space(self._game.connection)
        self.action_space = arrays.action_space(self._game.connection)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        start = self._game.reset(episode_seed(seed, self.np_random), options or {})[self.seat]
        return start.observation, start.info

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Info]:
        observation, reward, terminated, truncated, info = self._game.step({self.seat: action})[self.seat]
        return observation, reward, terminated, truncated, info

    def action_masks(self) -> Mask:
        """The latest mask, under the name that libraries for masked policies look for."""
        return self._game.masks[self.seat]

    @property
    def slots(self) -> dict[str, list[str]]:
        """The names of the ship's rungs, weapons, launchers and disguises, in the order of their slots."""
        return self._game.slots[self.seat]

    def picture(self) -> dict[str, Any]:
        """All that the console would show now."""
        return self._game.picture(self.seat)

    def save_recording(self, path: str | os.PathLike[str]) -> None:
        """Writes the episode so far, for the debrief. It needs the option `record`."""
        self._game.save_recording(path)

    def close(self) -> None:
        self._game.connection.close()


def refuse_rendering(render_mode: str | None) -> None:
    if render_mode is not None:
        raise ValueError("There is no render mode. To watch an episode, use record=True and save_recording.")
