"""The spaces, and the arrays that replies hold."""

from binascii import a2b_base64
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from .connection import Connection, Message

Observation = NDArray[np.float32]
Mask = NDArray[np.int8]
Info = dict[str, Any]


def observation_space(connection: Connection) -> spaces.Box:
    return spaces.Box(-1, 1, (len(connection.features),), np.float32)


def action_space(connection: Connection) -> spaces.Discrete[np.int64]:
    return spaces.Discrete(len(connection.actions))


def _bytes_of(seats: Sequence[Message], key: str) -> bytearray:
    return bytearray().join([a2b_base64(seat[key]) for seat in seats])


def observations_of(seats: Sequence[Message]) -> Observation:
    return np.frombuffer(_bytes_of(seats, "observation"), np.float32).reshape(len(seats), -1)


def masks_of(seats: Sequence[Message]) -> Mask:
    return np.frombuffer(_bytes_of(seats, "mask"), np.int8).reshape(len(seats), -1)


def news_of(reply: Message, seat: Message) -> Info:
    """The entries of an info that only some steps have."""
    news: Info = dict(reply["ending"] or {})
    if seat["refusal"]:
        news["refusal"] = seat["refusal"]["reason"]
    return news
