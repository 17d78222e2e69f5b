"""Saves in every format that has been released still open, at the very same turn."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from holdem_tui import paths
from holdem_tui.ai.opponent import Opponent
from holdem_tui.engine.notices import Notice, PlayerFault
from holdem_tui.saves.catalogue import latest_save
from holdem_tui.saves.database import current_format, pack
from holdem_tui.saves.opening import open_save
from scripts.make_sample_saves import SAMPLES, facts
from tests.saves.games import step


@pytest.mark.parametrize("kind", ["tournament", "cash", "season"])
@pytest.mark.parametrize("version", range(1, current_format() + 1))
def test_a_sample_resumes_and_plays_on(version, kind, monkeypatch):
    monkeypatch.setattr(Opponent, "act", lambda _, view: view.legal.check_or_call())
    folder = SAMPLES / f"format-{version}"
    paths.saves().mkdir(parents=True)
    shutil.copy(folder / f"{kind}.sqlite", paths.saves())
    expected = json.loads((folder / "expected.json").read_text())[kind]
    assert (latest_save().kind, latest_save().person) == (kind, "Zoë")
    with open_save(kind) as save:
        session = save.session
        events = session.advance()
        assert facts(save) == expected
        while latest_save().hands == len(expected["earlier pots"]):
            events += step(session)
    assert not any(isinstance(event, Notice | PlayerFault) for event in events)


@pytest.mark.parametrize("memory", [{"version": 1, "later": [1]}, {"version": 99}, [], None])
def test_a_sample_opens_whatever_its_opponents_remember(memory):
    paths.saves().mkdir(parents=True)
    path = shutil.copy(SAMPLES / "format-1" / "season.sqlite", paths.saves())
    with closing(sqlite3.connect(path)) as database, database:
        assert database.execute("UPDATE memories SET memory = ?", (pack(memory),)).rowcount
    with open_save("season") as save:
        save.session.advance()
        expected = json.loads((SAMPLES / "format-1" / "expected.json").read_text())
        assert facts(save) == expected["season"]
