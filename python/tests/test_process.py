import gc
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from horizon_command import (
    HorizonError,
    MissionEnv,
    MissionVectorEnv,
    NotInstalledError,
    RequestError,
    locate,
)
from horizon_command.connection import Connection


@pytest.fixture
def started(monkeypatch):
    """Every process that is started during the test."""
    processes = []
    popen = subprocess.Popen

    def spy(*args, **kwargs):
        processes.append(popen(*args, **kwargs))
        return processes[-1]

    monkeypatch.setattr(subprocess, "Popen", spy)
    return processes


def test_closing_collecting_and_failing_to_start_each_end_the_process(duel, started):
    envs = MissionVectorEnv(2, duel, workers=2)
    envs.close()
    MissionEnv(duel)
    gc.collect()
    with pytest.raises(RequestError, match="no file or shipped mission") as kept:
        MissionEnv("nowhere")
    assert kept.traceback
    assert [process.returncode for process in started] == [0, 0, 0, 0]
    with pytest.raises(HorizonError, match="closed"):
        envs.reset()


def test_the_process_ends_when_python_is_killed(duel):
    program = "import sys, horizon_command; env = horizon_command.MissionEnv(sys.argv[1]); print(); input()"
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-u", "-c", program, duel], **pipes) as python:
        assert python.stdout.readline() == b"\n"
        python.kill()
        # The game shares this standard error, so it does not close until the game has exited too.
        python.communicate(timeout=60)


def test_after_a_crash_or_an_interrupt_reset_starts_afresh(duel, started, closing, monkeypatch):
    env = closing(MissionEnv(duel))
    started[0].kill()
    with pytest.raises(HorizonError, match="exited with code"):
        env.step(0)
    env.reset()

    def interrupt(_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(Connection, "receive", interrupt)
        with pytest.raises(KeyboardInterrupt):
            env.step(0)
    assert env.reset()[1]["time"] == 0
    assert [process.poll() is None for process in started] == [False, False, True]


def test_it_says_so_when_node_is_missing(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(NotInstalledError, match=r"Install Node 20\.19"):
        MissionEnv()


def test_it_looks_for_the_package_and_says_so_when_it_is_missing(monkeypatch, tmp_path):
    (tmp_path / "node").symlink_to(shutil.which("node"))
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HORIZON_HOME", str(tmp_path))
    with pytest.raises(NotInstalledError, match="HORIZON_HOME is"):
        locate.find_command()

    monkeypatch.delenv("HORIZON_HOME")
    assert Path(locate.find_command()[1]) == Path(__file__).resolve().parents[2] / "dist/cli.js"
    monkeypatch.setattr(locate, "_source_checkout", lambda: None)
    with pytest.raises(NotInstalledError, match="npm install"):
        locate.find_command()

    installed = tmp_path / "node_modules/horizon-command/dist/cli.js"
    installed.parent.mkdir(parents=True)
    installed.touch()
    assert Path(locate.find_command()[1]) == installed.resolve()


@pytest.mark.parametrize(
    ("program", "message"),
    [
        ("input(); print('[{\"version\": 99}]')", "version 99"),
        ("input(); print('Hello')", "printed b'Hello"),
        ("raise SystemExit(3)", "exited with code 3"),
    ],
)
def test_a_command_that_is_not_this_game_is_named(program, message):
    with pytest.raises(HorizonError, match=message):
        MissionEnv(command=[sys.executable, "-c", program])
