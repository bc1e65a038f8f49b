import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

from horizon_command import HorizonError, MissionEnv, MissionVectorEnv
from horizon_command.locate import find_command

MISSION = {"mission": "01-strait-transit", "step_seconds": 5, "max_seconds": 20}


def play(envs):
    """Three episodes in each game, with actions that depend only on what that game shows."""
    steps = [envs.reset(seed=40)]
    for turn in range(14):
        allowed = [np.flatnonzero(mask) for mask in steps[-1][-1]["action_mask"]]
        steps.append(envs.step(np.array([each[turn * 11 % len(each)] for each in allowed])))
    return steps


def observations_in(steps):
    return np.stack([step[0] for step in steps])


def test_it_plays_as_gymnasiums_own_vector_of_single_environments_does(closing):
    batched = closing(gymnasium.make_vec("horizon_command/Mission-v0", 3, **MISSION))
    assert isinstance(batched, MissionVectorEnv)
    one_by_one = closing(gymnasium.vector.SyncVectorEnv([lambda: MissionEnv(**MISSION)] * 3))
    steps = play(batched)
    assert data_equivalence(steps, play(one_by_one), exact=True)
    assert len({seed for step in steps for seed in step[-1].get("seed", [])}) == 9


def test_workers_and_shards_change_no_game(closing):
    whole = observations_in(play(closing(MissionVectorEnv(4, **MISSION))))
    spread = closing(MissionVectorEnv(4, workers=[None, find_command(), None], **MISSION))
    assert np.array_equal(observations_in(play(spread)), whole)
    shards = [closing(MissionVectorEnv(2, shard=(index, 2), **MISSION)) for index in (1, 2)]
    assert np.array_equal(np.concatenate([observations_in(play(each)) for each in shards], axis=1), whole)
    assert not np.array_equal(whole[:, :2], whole[:, 2:])


def test_faulty_actions_step_no_game(duel, closing):
    envs = closing(MissionVectorEnv(2, duel))
    with pytest.raises(HorizonError, match="Call reset"):
        envs.step([0, 0])
    envs.reset()
    for actions in ([0], [0, 10_000], [0, 0.5]):
        with pytest.raises(ValueError, match="2 whole numbers"):
            envs.step(actions)
    assert envs.step([0, 0])[4]["time"].tolist() == [1, 1]


def test_its_slots_are_those_of_the_mission_being_played(duel, closing):
    envs = closing(MissionVectorEnv(2, duel))
    assert envs.slots == closing(MissionEnv(duel)).slots
    envs.reset(options={"mission": "05-shakedown"})
    envs.step([0, 0])
    assert envs.slots == closing(MissionEnv("05-shakedown")).slots
