"""One `horizon agent` process, and the lines of JSON that go to and from it."""

import contextlib
import json
import os
import shlex
import subprocess
import weakref
from collections.abc import Sequence
from typing import Any

from .errors import HorizonError, NotInstalledError, RequestError
from .locate import find_command

PROTOCOL_VERSION = 1
EXIT_WAIT_SECONDS = 2

Message = dict[str, Any]

OPTION_KEYS = {
    "deal": "deal",
    "difficulty": "difficulty",
    "step_seconds": "stepSeconds",
    "max_seconds": "maxSeconds",
    "record": "record",
}
"""The protocol's key for each option of an environment."""


def _stop(process: subprocess.Popen[bytes], owner_pid: int) -> None:
    # A forked copy of this program must leave its parent's game alone.
    if os.getpid() != owner_pid:
        return
    for pipe in (process.stdout, process.stdin):
        if pipe:
            with contextlib.suppress(OSError):
                pipe.close()
    try:
        process.wait(EXIT_WAIT_SECONDS)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()


def checked(reply: Message) -> Message:
    """Raises the reply's error, if it has one, with each option under its Python name."""
    if "error" not in reply:
        return reply
    error = reply["error"]
    for name, key in OPTION_KEYS.items():
        error = error.replace(f'"{key}"', f'"{name}"')
    raise RequestError(error)


class Connection:
    """The process ends on `close`, when this is collected, and when Python exits in any way at all."""

    def __init__(self, command: Sequence[str] | None = None) -> None:
        if isinstance(command, str):
            raise TypeError('command is a list of words, such as ["horizon", "agent"].')
        self._command = list(command or find_command())
        self._is_closed = False
        self._start()

    def _start(self) -> None:
        try:
            # In a session of its own, Ctrl-C does not reach it. It exits when its input closes.
            self.process = subprocess.Popen(
                self._command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
            )
        except OSError as cause:
            raise NotInstalledError(f"`{shlex.join(self._command)}` cannot be run: {cause}") from cause
        self._stop = weakref.finalize(self, _stop, self.process, os.getpid())
        self._is_reply_owed = False
        about = self.ask({"op": "version"})
        if about.get("version") != PROTOCOL_VERSION:
            self._stop()
            raise HorizonError(
                f"`{shlex.join(self._command)}` speaks version {about.get('version')} of the protocol, and "
                f"this client speaks version {PROTOCOL_VERSION}. Install both from the same release."
            )
        self.features: tuple[str, ...] = tuple(about["features"])
        self.actions: tuple[str, ...] = tuple(about["actions"])

    def send(self, requests: Sequence[Message]) -> None:
        """Sends a batch without waiting, so that several processes can work at once."""
        if self._is_closed:
            raise HorizonError("This environment is closed.")
        line = json.dumps(requests, allow_nan=False).encode() + b"\n"
        # After a crash or Ctrl-C, the next line to be read would not be the reply to this one.
        if self._is_reply_owed or not self._stop.alive:
            self._stop()
            self._start()
        self._is_reply_owed = True
        assert self.process.stdin
        # If the process has gone, `receive` says so.
        with contextlib.suppress(OSError):
            self.process.stdin.write(line)
            self.process.stdin.flush()

    def receive(self) -> list[Message]:
        """The replies to the last batch. Any of them may be an error."""
        assert self.process.stdout
        line = self.process.stdout.readline()
        try:
            replies = json.loads(line)
        except ValueError:
            replies = None
        if not isinstance(replies, list | dict):
            self._stop()
            what = f"printed {line[:200]!r}" if line else f"exited with code {self.process.returncode}"
            raise HorizonError(
                f"`{shlex.join(self._command)}` {what} instead of replying. Its own message, if any, is on "
                "the standard error. It needs Node 20.19 or later."
            )
        self._is_reply_owed = False
        return replies if isinstance(replies, list) else [checked(replies)]

    def ask(self, request: Message) -> Message:
        self.send([request])
        return checked(self.receive()[0])

    def close(self) -> None:
        self._is_closed = True
        self._stop()
