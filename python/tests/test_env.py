import json
import subprocess

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

from horizon_command import Generated, MissionEnv, RequestError
from horizon_command.locate import find_command


def horizon(*words):
    done = subprocess.run([*find_command()[:-1], *words, "--json"], capture_output=True, check=True)
    return json.loads(done.stdout)


def wait_to_the_end(env):
    while True:
        _, reward, terminated, truncated, info = env.step(0)
        if terminated or truncated:
            return reward, terminated, info


@pytest.mark.parametrize("mission", ["01-strait-transit", "07-false-manifest"])
def test_it_passes_gymnasiums_checker(mission, closing):
    check_env(closing(gymnasium.make("horizon_command/Mission-v0", mission=mission)).unwrapped)


def test_an_action_is_given_if_the_mask_allows_it_and_refused_if_not(duel, closing):
    env = closing(MissionEnv(duel))
    _, info = env.reset(seed=1)
    east, cease_fire = map(env.action_names.index, ["course-090", "cease-fire"])
    assert env.action_names[0] == "wait"
    assert info["action_mask"][[0, east, cease_fire]].tolist() == [1, 1, 0]

    observation, *_, info = env.step(east)
    assert observation[env.feature_names.index("ship.ordered-east")] == 1
    assert env.picture()["ownship"]["orderedCourse"] == 90
    assert "refusal" not in info
    assert env.step(cease_fire)[4]["refusal"] == "There is no standing engagement."


def test_a_seed_gives_the_deal_that_the_command_gives(closing):
    env = closing(MissionEnv("01-strait-transit", max_seconds=1))
    deals = set()
    for seed in (1, 2, 3):
        env.reset(seed=seed)
        _, terminated, info = wait_to_the_end(env)
        assert not terminated
        assert info["deal"] == horizon("run", "01-strait-transit", f"--seed={seed}", "--seconds=0")["deal"]
        deals.add(info["deal"])
    assert len(deals) > 1


def test_an_episode_ends_with_its_rating_and_can_be_replayed(duel, tmp_path, closing):
    env = closing(MissionEnv(duel, seat="rival", step_seconds=10, record=True))
    env.reset(seed=1)
    reward, terminated, info = wait_to_the_end(env)
    assert (reward, terminated, info["rating"], info["time"]) == (1, True, "F", 30)
    env.save_recording(tmp_path / "game.horizon")
    assert horizon("replay", str(tmp_path / "game.horizon"))["outcome"] == "over"
    with pytest.raises(RequestError, match="is over"):
        env.step(0)


def test_reset_can_change_the_mission_and_a_faulty_one_changes_nothing(duel, closing):
    env = closing(MissionEnv(duel))
    at_sea = env.slots
    with pytest.raises(RequestError, match='Did you mean "05-shakedown"'):
        env.reset(options={"mission": "05-shakedwn"})
    env.reset()
    assert env.slots == at_sea
    env.reset(options={"mission": "05-shakedown"})
    env.reset()
    assert env.slots["weapon"] != at_sea["weapon"]


def test_a_generated_mission_is_the_one_that_the_command_writes(tmp_path, closing):
    path = tmp_path / "drawn.json"
    flags = ["--theatre=ocean", "--seed=3", "--difficulty=1"]
    subprocess.run([*find_command()[:-1], "generate", path, *flags], capture_output=True, check=True)
    env = closing(MissionEnv(Generated("ocean", seed=3, difficulty=1), step_seconds=30))
    pictures = []
    for options in ({}, {"mission": path}):
        env.reset(seed=1, options=options)
        env.step(0)
        pictures.append(env.picture())
    assert pictures[0] == pictures[1]
    assert pictures[0]["objectives"]


def test_a_faulty_argument_is_an_error_that_names_it(duel, closing):
    with pytest.raises(TypeError, match=r"'step_second'.*step_seconds"):
        MissionEnv(duel, step_second=2)
    with pytest.raises(RequestError, match=r'^"step_seconds" is from 0\.1'):
        MissionEnv(duel, step_seconds=0)
    with pytest.raises(RequestError, match=r'^"max_seconds" must be a finite number; it is "60"'):
        MissionEnv(duel, max_seconds="60")
    with pytest.raises(RequestError, match='"rivall"'):
        MissionEnv(duel, seat="rivall")
    env = closing(MissionEnv(duel))
    with pytest.raises(RequestError, match="from 0 to"):
        env.step(-1)
    for action in (1.5, "wait"):
        with pytest.raises(TypeError, match=rf"{action}.*action_names"):
            env.step(action)
