import contextlib
import json
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def this_checkout(monkeypatch):
    monkeypatch.setenv("HORIZON_HOME", str(CHECKOUT))


@pytest.fixture
def closing():
    """Closes each environment that is passed through it, after the test."""
    with contextlib.ExitStack() as stack:
        yield lambda env: stack.enter_context(contextlib.closing(env))


@pytest.fixture
def duel(tmp_path):
    """An author's own mission, in which two frigates face each other for half a minute."""
    rival = {
        "id": "rival",
        "name": "RIVAL",
        "domain": "surface",
        "design": "frigate",
        "truth": {"allegiance": "hostile", "type": "frigate"},
        "pos": {"x": 0, "y": 5},
        "course": 180,
        "speed": 10,
        "doctrine": {"temperament": "wary", "roe": "free"},
    }
    meta = {"id": "duel", "title": "Duel", "briefing": "Sink her.", "theatre": "ocean", "difficulty": 1}
    mission = {
        "schemaVersion": 1,
        "meta": {**meta, "initialRoe": "free", "durationLimit": 30},
        "ownship": {"speed": 10},
        "contacts": [rival],
        "speakers": {},
        "nodes": [],
        "objectives": [
            {"id": "sink", "type": "destroy", "text": "Sink her", "params": {"contactId": "rival"}}
        ],
        "outcomes": [
            {"id": "over", "rating": "F", "title": "Over", "debrief": "Over.", "condition": {"always": True}}
        ],
    }
    path = tmp_path / "duel.json"
    path.write_text(json.dumps(mission))
    return path
