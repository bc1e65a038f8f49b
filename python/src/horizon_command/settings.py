"""What is to be played, and the request that starts it."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Literal, TypedDict

import numpy as np

from .connection import OPTION_KEYS, Message


@dataclass(frozen=True)
class Generated:
    """The mission that `horizon generate` would write. `difficulty` is from 1 to 5."""

    theatre: str | None = None
    seed: int | str | None = None
    difficulty: int | None = None
    situation: str | None = None


Mission = str | os.PathLike[str] | Generated
"""A shipped mission's id, the path of a file, or one to generate."""


class Options(TypedDict, total=False):
    """Any of these can be given to an environment, or to its `reset` for the episodes from then on."""

    deal: str | None
    difficulty: Literal["easy", "normal", "hard"]
    step_seconds: float
    max_seconds: float | None
    record: bool


OPTION_NAMES = ("mission", *OPTION_KEYS)


def _given(fields: Mapping[str, Any]) -> Message:
    return {
        key: value.item() if isinstance(value, np.generic) else value
        for key, value in fields.items()
        if value is not None
    }


def _mission_fields(mission: Mission) -> Message:
    if isinstance(mission, Generated):
        return {"generate": _given(asdict(mission))}
    # The game's working folder stays the same when Python's changes.
    return {"mission": str(Path(mission).resolve()) if Path(mission).is_file() else os.fspath(mission)}


def reset_request(seats: Sequence[str], options: Mapping[str, Any]) -> Message:
    """It lacks only a seed. Raises a TypeError for an unknown option."""
    if unknown := [name for name in options if name not in OPTION_NAMES]:
        raise TypeError(f"There is no option {unknown[0]!r}. The options are {', '.join(OPTION_NAMES)}.")
    return {
        "op": "reset",
        "encoding": "base64",
        "seats": list(seats),
        **_mission_fields(options["mission"]),
        **_given({key: options.get(name) for name, key in OPTION_KEYS.items()}),
    }


def episode_seed(seed: int | None, generator: np.random.Generator) -> str:
    """A seed that is given is the game's own, so `horizon run --seed` has the same deal and dice."""
    return str(generator.integers(2**63) if seed is None else seed)
