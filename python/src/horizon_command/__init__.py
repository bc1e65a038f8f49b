"""Gymnasium and PettingZoo environments for Horizon Command. The game itself runs in `horizon agent`."""

import gymnasium

from .env import MissionEnv
from .errors import HorizonError, NotInstalledError, RequestError
from .parallel import MissionParallelEnv
from .settings import Generated
from .vector import MissionVectorEnv

__all__ = [
    "Generated",
    "HorizonError",
    "MissionEnv",
    "MissionParallelEnv",
    "MissionVectorEnv",
    "NotInstalledError",
    "RequestError",
]

gymnasium.register(
    "horizon_command/Mission-v0",
    entry_point="horizon_command:MissionEnv",
    vector_entry_point="horizon_command:MissionVectorEnv",
)
