"""One game in a process of its own, for the environments that play one at a time."""

import operator
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, SupportsIndex

from .arrays import Info, Mask, Observation, masks_of, news_of, observations_of
from .connection import Connection, Message
from .settings import reset_request


class Transition(NamedTuple):
    observation: Observation
    reward: float
    terminated: bool
    truncated: bool
    info: Info


def _number_of(action: SupportsIndex) -> int:
    try:
        return operator.index(action)
    except TypeError:
        raise TypeError(
            f"An action is a whole number, and not {action!r}. To find one by name, use action_names.index."
        ) from None


class Game:
    def __init__(
        self, seats: Sequence[str], options: Mapping[str, Any], command: Sequence[str] | None
    ) -> None:
        self._seats = seats
        self._options = options
        self.masks: dict[str, Mask] = {}
        self.slots: dict[str, dict[str, list[str]]] = {}
        self.connection = Connection(command)
        try:
            # A fault in the mission or the options is then reported at once.
            self.reset("1", {})
        except BaseException:
            self.connection.close()
            raise

    def _read(self, reply: Message) -> dict[str, Transition]:
        transitions = {}
        for name, seat in reply["seats"].items():
            self.masks[name] = masks_of([seat])[0]
            info = {"action_mask": self.masks[name], "time": float(reply["time"]), **news_of(reply, seat)}
            transitions[name] = Transition(
                observations_of([seat])[0], float(seat["reward"]), seat["terminated"], seat["truncated"], info
            )
        return transitions

    def reset(self, seed: str, changes: Mapping[str, Any]) -> dict[str, Transition]:
        options = {**self._options, **changes}
        reply = self.connection.ask({**reset_request(self._seats, options), "seed": seed})
        self._options, self.slots = options, reply["slots"]
        return self._read(reply)

    def step(self, actions: Mapping[str, SupportsIndex]) -> dict[str, Transition]:
        numbers = {name: _number_of(action) for name, action in actions.items()}
        return self._read(self.connection.ask({"op": "step", "actions": numbers}))

    def picture(self, seat: str) -> Message:
        picture: Message = self.connection.ask({"op": "picture", "seat": seat})["picture"]
        return picture

    def save_recording(self, path: str | os.PathLike[str]) -> None:
        self.connection.ask({"op": "save", "file": str(Path(path).absolute())})
