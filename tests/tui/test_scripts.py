"""Samples of the scripts that drive the app."""

import pytest

from holdem_tui.tui.home import HomeScreen
from scripts import monkey, screenshots


async def test_a_monkey_crashes_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    received = await monkey.run(["tournament-table", "cash-table", "settings"], 60, seed=1)
    assert received.total() == 180
    assert received["SavedTable"]


async def test_the_monkey_reports_a_crash(monkeypatch):
    monkeypatch.setattr(HomeScreen, "on_key", lambda _: 1 / 0, raising=False)
    with pytest.raises(ZeroDivisionError):
        await monkey.run(["home"], 20, seed=1)


async def test_a_screenshot_is_drawn_from_a_staged_hand():
    picture = await screenshots.photograph(*screenshots.PICTURES["stud"])
    assert picture.count(">♦<") >= 5
