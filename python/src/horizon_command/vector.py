from collections.abc import Sequence
from typing import Any, Unpack

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from . import arrays
from .arrays import Info, Mask, Observation
from .connection import Connection, Message, checked
from .env import DEFAULT_MISSION, refuse_rendering
from .errors import HorizonError
from .settings import Mission, Options, episode_seed, reset_request

Commands = Sequence[Sequence[str] | None]


class MissionVectorEnv(VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """Many games of one mission, stepped with one message to each process.

    `workers` is how many processes to start here, or a list with the command for each one. `shard=(i, n)`
    plays the i-th of n equal shares of a larger batch, counting from 1. Neither changes how any game goes.
    """

    def __init__(
        self,
        num_envs: int = 1,
        mission: Mission = DEFAULT_MISSION,
        *,
        seat: str = "ownship",
        workers: int | Commands = 1,
        shard: tuple[int, int] = (1, 1),
        render_mode: None = None,
        **options: Unpack[Options],
    ) -> None:
        refuse_rendering(render_mode)
        commands: Commands = [None] * workers if isinstance(workers, int) else workers
        if num_envs < 1 or not commands:
            raise ValueError("num_envs and workers must each be at least 1.")
        if not 1 <= shard[0] <= shard[1]:
            raise ValueError("shard is its number, from 1, and how many there are, such as (2, 4).")
        self.metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": []}
        self.num_envs = num_envs
        self.seat = seat
        self._first_game = (shard[0] - 1) * num_envs
        self._options: dict[str, Any] = {"mission": mission, **options}
        self._reset_request = reset_request([seat], self._options)
        self._generators = [np.random.default_rng() for _ in range(num_envs)]
        self._is_done: list[bool] | None = None
        self._connections: list[Connection] = []
        try:
            self._connections.extend(Connection(command) for command in commands[:num_envs])
            # A fault in the mission or the options is then reported at once.
            self._keep_slots(self._exchange([self._reset_request] * len(self._connections))[0])
        except BaseException:
            self.close()
            raise
        first = self._connections[0]
        self.feature_names = first.features
        self.action_names = first.actions
        self.single_observation_space = arrays.observation_space(first)
        self.single_action_space = arrays.action_space(first)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._masks: Mask = np.zeros((num_envs, len(first.actions)), np.int8)

    def _exchange(self, requests: Sequence[Message]) -> list[Message]:
        """Deals the games out to the processes in turn, and returns the replies in the order of the games."""
        count = len(self._connections)
        for first, connection in enumerate(self._connections):
            connection.send(
                [{**request, "game": game} for game, request in enumerate(requests[first::count])]
            )
        batches = [connection.receive() for connection in self._connections]
        return [checked(batches[index % count][index // count]) for index in range(len(requests))]

    def _keep_slots(self, reply: Message) -> None:
        """Only the reply to a reset names them."""
        if "slots" in reply:
            self.slots: dict[str, list[str]] = reply["slots"][self.seat]

    def _play(self, requests: Sequence[Message]) -> tuple[list[Message], Info]:
        # If this fails part of the way, the games are no longer in step with the caller.
        self._is_done = None
        replies = self._exchange(requests)
        seats = [reply["seats"][self.seat] for reply in replies]
        self._is_done = [seat["terminated"] or seat["truncated"] for seat in seats]
        self._masks = arrays.masks_of(seats)
        self._keep_slots(replies[0])
        infos: Info = {
            "action_mask": self._masks,
            "_action_mask": np.ones(self.num_envs, bool),
            "time": np.array([reply["time"] for reply in replies], float),
            "_time": np.ones(self.num_envs, bool),
        }
        for index, (reply, seat) in enumerate(zip(replies, seats, strict=True)):
            self._add_info(infos, arrays.news_of(reply, seat), index)
        return seats, infos

    def _restart(self, index: int, seed: int | None = None) -> Message:
        if seed is not None:
            self._generators[index] = np.random.default_rng(seed)
        return {**self._reset_request, "seed": episode_seed(seed, self._generators[index])}

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        """With one seed, game k of the whole batch gets `seed + k`."""
        if not isinstance(seed, Sequence):
            seed = [None if seed is None else seed + self._first_game + k for k in range(self.num_envs)]
        if len(seed) != self.num_envs:
            raise ValueError(f"Give one seed, or a list of {self.num_envs}.")
        changed = {**self._options, **(options or {})}
        self._reset_request = reset_request([self.seat], changed)
        seats, infos = self._play([self._restart(index, each) for index, each in enumerate(seed)])
        self._options = changed
        return arrays.observations_of(seats), infos

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Info]:
        """A game that ended on the last step is reset on this one, and its action is ignored."""
        if self._is_done is None:
            raise HorizonError("Call reset before step.")
        numbers = np.asarray(actions)
        if not self.action_space.contains(numbers):
            raise ValueError(f"Give {self.num_envs} whole numbers from 0 to {len(self.action_names) - 1}.")
        seats, infos = self._play(
            [
                self._restart(index) if self._is_done[index] else {"op": "step", "action": action}
                for index, action in enumerate(numbers.tolist())
            ]
        )
        return (
            arrays.observations_of(seats),
            np.array([seat["reward"] for seat in seats], np.float64),
            np.array([seat["terminated"] for seat in seats]),
            np.array([seat["truncated"] for seat in seats]),
            infos,
        )

    def action_masks(self) -> Mask:
        return self._masks

    def close_extras(self, **kwargs: Any) -> None:
        for connection in self._connections:
            connection.close()
