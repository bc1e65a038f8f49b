"""Trains a linear policy with REINFORCE, and tests it against random play on seeds that it has not seen.

    python examples/train.py [MISSION] [--updates N] [--seed N] [--workers N]

It needs only numpy and the client in python/. The same arguments give the same result.
"""

import argparse
import contextlib
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from horizon_command import MissionEnv, MissionVectorEnv

Floats = NDArray[np.floating]
Masks = NDArray[np.int8]

STEP_SECONDS = 10
GAMES = 16
EPISODES_PER_UPDATE = 32
UPDATES_PER_ROW = 5
LEARNING_RATE = 0.05
DISCOUNT = 0.99
TEST_SEEDS = range(1_000_000, 1_000_200)


class Policy:
    """Scores the ship's actions from her features, and each track's from its own, with shared weights."""

    def __init__(self, features: Sequence[str], actions: Sequence[str]) -> None:
        self.first_track_feature = features.index("track0.present")
        self.slots = sum(name.startswith("track") and name.endswith(".present") for name in features)
        track_features = (len(features) - self.first_track_feature) // self.slots
        track_actions = sum(name.startswith("track0.") for name in actions)
        self.ship_actions = len(actions) - self.slots * track_actions
        # With all weights at 0, it picks evenly from the allowed actions.
        self.weights = [
            np.zeros((self.first_track_feature, self.ship_actions)),
            np.zeros((track_features, track_actions)),
        ]

    def split(self, observations: Floats) -> tuple[Floats, Floats]:
        ship, tracks = np.split(observations, [self.first_track_feature], axis=1)
        # The ship has some 30 features that are never 0, which would otherwise outweigh a track's few.
        return ship / 4, tracks.reshape(len(observations) * self.slots, -1)

    def chances(self, observations: Floats, masks: Masks) -> Floats:
        ship, tracks = self.split(observations)
        scores = np.hstack([ship @ self.weights[0], (tracks @ self.weights[1]).reshape(len(ship), -1)])
        scores = np.where(masks, scores, -np.inf)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        return np.asarray(odds / odds.sum(axis=1, keepdims=True))

    def act(self, observations: Floats, masks: Masks, generator: np.random.Generator) -> NDArray[np.intp]:
        actions: NDArray[np.intp] = generator.multinomial(1, self.chances(observations, masks)).argmax(axis=1)
        return actions

    def gradients(
        self, observations: Floats, masks: Masks, actions: NDArray[np.intp], advantages: Floats
    ) -> list[Floats]:
        by_score = -self.chances(observations, masks)
        by_score[np.arange(len(actions)), actions] += 1
        by_score *= advantages[:, None]
        ship, tracks = self.split(observations)
        on_ship, on_tracks = np.split(by_score, [self.ship_actions], axis=1)
        return [ship.T @ on_ship, tracks.T @ on_tracks.reshape(len(tracks), -1)]


@dataclass
class Step:
    observation: Floats
    mask: Masks
    action: int
    reward: float


def is_win(rating: str | None) -> bool:
    return rating in ("S", "A", "B")


def play(envs: MissionVectorEnv, policy: Policy, seed: int) -> Iterator[tuple[list[Step], bool]]:
    """Yields each episode as it ends, and whether it was won."""
    generator = np.random.default_rng(seed)
    observations, _ = envs.reset(seed=seed * GAMES)
    episodes: list[list[Step]] = [[] for _ in range(GAMES)]
    is_over = np.zeros(GAMES, bool)
    while True:
        masks = envs.action_masks()
        actions = policy.act(observations, masks, generator)
        after, rewards, terminated, truncated, infos = envs.step(actions)
        # The step after a game's last one only resets it.
        for game in np.flatnonzero(~is_over):
            episodes[game].append(Step(observations[game], masks[game], actions[game], rewards[game]))
        observations, is_over = after, terminated | truncated
        for game in np.flatnonzero(is_over):
            yield episodes[game], is_win(infos["rating"][game])
            episodes[game] = []


def returns_of(episode: list[Step]) -> list[float]:
    returns = [0.0]
    for step in reversed(episode):
        returns.append(step.reward + DISCOUNT * returns[-1])
    return returns[:0:-1]


def gradients_of(policy: Policy, episodes: Sequence[list[Step]]) -> list[Floats]:
    steps = [step for episode in episodes for step in episode]
    returns = np.concatenate([returns_of(episode) for episode in episodes])
    # The baseline is the mean return of the episodes at the same step.
    turns = np.concatenate([np.arange(len(episode)) for episode in episodes])
    baseline = np.bincount(turns, returns) / np.bincount(turns)
    return policy.gradients(
        np.array([step.observation for step in steps]),
        np.array([step.mask for step in steps]),
        np.array([step.action for step in steps]),
        returns - baseline[turns],
    )


def train(envs: MissionVectorEnv, policy: Policy, updates: int, seed: int) -> None:
    games = play(envs, policy, seed)
    means = [np.zeros_like(weights) for weights in policy.weights]
    squares = [np.zeros_like(weights) for weights in policy.weights]
    wins: list[bool] = []
    print("Episodes  Won")
    for update in range(1, updates + 1):
        episodes, won = zip(*islice(games, EPISODES_PER_UPDATE), strict=True)
        wins += won
        # This is Adam.
        for weights, gradient, mean, square in zip(
            policy.weights, gradients_of(policy, episodes), means, squares, strict=True
        ):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            weights += (
                LEARNING_RATE * mean / (1 - 0.9**update) / (np.sqrt(square / (1 - 0.99**update)) + 1e-8)
            )
        if update % UPDATES_PER_ROW == 0:
            share = np.mean(wins[-UPDATES_PER_ROW * EPISODES_PER_UPDATE :])
            print(f"{len(wins):8} {share:4.0%} {'#' * round(40 * share)}", flush=True)


def count_wins(env: MissionEnv, policy: Policy) -> int:
    wins = 0
    for seed in TEST_SEEDS:
        generator = np.random.default_rng(seed)
        observation, info = env.reset(seed=seed)
        while "rating" not in info:
            action = policy.act(observation[None], info["action_mask"][None], generator)[0]
            observation, _, _, _, info = env.step(action)
        wins += is_win(info["rating"])
    return wins


def main() -> None:
    parser = argparse.ArgumentParser(description="Train a linear policy, and test it against random play.")
    parser.add_argument("mission", nargs="?", default="odd-one-out")
    parser.add_argument("--updates", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, default=1)
    given = parser.parse_args()

    start = time.monotonic()
    envs = MissionVectorEnv(GAMES, given.mission, step_seconds=STEP_SECONDS, workers=given.workers)
    with contextlib.closing(envs):
        trained, untrained = (Policy(envs.feature_names, envs.action_names) for _ in range(2))
        train(envs, trained, given.updates, given.seed)
    print(f"Trained in {time.monotonic() - start:.0f} s.")
    with contextlib.closing(MissionEnv(given.mission, step_seconds=STEP_SECONDS)) as env:
        for name, policy in [("Random", untrained), ("Trained", trained)]:
            print(f"{name} wins {count_wins(env, policy)} of {len(TEST_SEEDS)} unseen seeds.")


if __name__ == "__main__":
    main()
