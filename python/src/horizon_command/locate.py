"""Finds the command that starts the game."""

import json
import os
import shutil
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

from .errors import NotInstalledError

CLI = Path("dist", "cli.js")


def _source_checkout() -> Path | None:
    """The checkout that pip installed this client from, if it came from one."""
    try:
        origin = metadata.distribution("horizon_command").read_text("direct_url.json")
    except metadata.PackageNotFoundError:
        return None
    url = urlparse(json.loads(origin)["url"] if origin else "")
    return Path(url2pathname(url.path)).parent if url.scheme == "file" else None


def _package_folders() -> Iterator[Path]:
    for folder in [Path.cwd(), *Path.cwd().parents]:
        yield folder / "node_modules" / "horizon-command"
    if checkout := _source_checkout():
        yield checkout


def _find_cli() -> Path | None:
    if home := os.environ.get("HORIZON_HOME"):
        if not (Path(home) / CLI).is_file():
            raise NotInstalledError(
                f"HORIZON_HOME is {home}, but there is no {CLI} in it. "
                "Set it to a checkout of Horizon Command, and run `npm install` there."
            )
        return Path(home) / CLI
    return next((folder / CLI for folder in _package_folders() if (folder / CLI).is_file()), None)


def find_command() -> list[str]:
    """Looks in HORIZON_HOME, the nearest node_modules, the checkout that this came from, and then PATH."""
    node = shutil.which("node")
    if node is None:
        raise NotInstalledError(
            "Horizon Command runs in Node.js, and there is no `node` on PATH. "
            "Install Node 20.19 or later from https://nodejs.org."
        )
    if cli := _find_cli():
        return [node, str(cli.resolve()), "agent"]
    if horizon := shutil.which("horizon"):
        return [horizon, "agent"]
    raise NotInstalledError(
        "The horizon-command package, which holds the game, was not found. Run `npm install` in a checkout "
        "of Horizon Command, and set HORIZON_HOME to that folder."
    )
