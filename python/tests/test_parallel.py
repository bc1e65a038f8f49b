import pytest
from pettingzoo.test import parallel_api_test, parallel_seed_test

from horizon_command import MissionParallelEnv


def test_it_passes_pettingzoos_api_test(duel, closing):
    with pytest.warns(UserWarning, match="no option 'options'"):
        parallel_api_test(closing(MissionParallelEnv(duel)), num_cycles=100)


def test_it_passes_pettingzoos_seed_test(duel):
    parallel_seed_test(lambda: MissionParallelEnv(duel))


def test_each_seat_steers_her_own_ship_and_the_ending_pays_one_against_the_other(duel, closing):
    env = closing(MissionParallelEnv(duel, step_seconds=10))
    env.reset(seed=1)
    east, west = map(env.action_names.index, ["course-090", "course-270"])
    observations, rewards, *_ = env.step({"ownship": east, "rival": west})
    ordered_east = env.feature_names.index("ship.ordered-east")
    assert {seat: each[ordered_east] for seat, each in observations.items()} == {"ownship": 1, "rival": -1}
    while env.agents:
        _, rewards, *_ = env.step({})
    assert rewards["ownship"] <= -1
    assert rewards["rival"] == 1
