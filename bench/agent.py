"""Steps a second through the vector environment, with one worker. Name missions to time only those.

The time is the CPU time of Python and Node together, as if they shared one core. It includes starting Node,
loading the mission and every reset.
"""

import os
import sys
from pathlib import Path

import numpy as np

from horizon_command import MissionVectorEnv

GAMES = 16
STEPS = 6000


def cpu_seconds() -> float:
    """A child's time is counted only once it has exited."""
    return sum(os.times()[:4])


def steps_per_second(mission: str, is_random: bool) -> int:
    generator = np.random.default_rng(1)
    start = cpu_seconds()
    envs = MissionVectorEnv(GAMES, mission)
    envs.reset(seed=1)
    actions = np.zeros(GAMES, np.int64)
    for _ in range(STEPS):
        if is_random:
            masks = envs.action_masks()
            actions = (generator.random(masks.shape, np.float32) * masks).argmax(axis=1)
        envs.step(actions)
    envs.close()
    return round(GAMES * STEPS / (cpu_seconds() - start))


if __name__ == "__main__":
    shipped = sorted(path.stem for path in (Path(__file__).parent.parent / "missions").glob("*.json"))
    print(f"{'Mission':24}{'Waiting':>10}{'Random actions':>16}")
    for mission in sys.argv[1:] or shipped:
        print(f"{mission:24}{steps_per_second(mission, False):10}{steps_per_second(mission, True):16}")
