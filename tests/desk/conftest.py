import pytest

from tests.desk.hosts import Wall


@pytest.fixture(autouse=True)
def wall(monkeypatch):
    clock = Wall()
    monkeypatch.setattr("holdem_tui.saves.desk.wall_clock", lambda: clock.now)
    return clock
