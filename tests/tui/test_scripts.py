"""Samples of the scripts that drive the app."""

import re
from importlib import import_module
from pathlib import Path

import pytest
from textual.dom import DOMNode

from holdem_tui.tui.screens.home import HomeScreen
from scripts import screenshots


@pytest.fixture
def monkey(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(Path(screenshots.__file__).parent)
    return import_module("monkey")


@pytest.mark.longest
def test_a_monkey_reaches_every_screen_and_crashes_nothing(monkey):
    assert monkey.screens_with_no_way() == []
    received, crashes = monkey.run(monkey.WAYS, 10, seed=1)
    assert crashes == []
    assert [name for name in monkey.WAYS if received[name] < 10] == []


def test_the_monkey_misses_a_screen_that_has_no_way_in(monkey, monkeypatch):
    monkeypatch.delitem(monkey.WAYS, "LogScreen")
    assert monkey.screens_with_no_way() == ["LogScreen"]


def test_the_monkey_reports_a_crash(monkey, monkeypatch):
    monkeypatch.setattr(HomeScreen, "on_key", lambda _: 1 / 0, raising=False)
    _, crashes = monkey.run(["HomeScreen"], 50, seed=1)
    assert {type(crash) for crash in crashes} == {ZeroDivisionError}


async def test_a_screenshot_is_drawn_from_a_staged_hand():
    picture = await screenshots.photograph(*screenshots.PICTURES["stud"])
    assert picture.count(">♦<") >= 5


def test_every_type_selector_in_the_css_names_a_class(monkey):
    monkey.screen_classes()
    nodes = [DOMNode]
    for node in nodes:
        nodes += node.__subclasses__()
    ours = (vars(node) for node in nodes if node.__module__.startswith("holdem_tui"))
    css = "".join(own.get("DEFAULT_CSS", "") for own in ours)
    selectors = re.sub(r"/\*.*?\*/|\{.*?\}", " ", css, flags=re.DOTALL)
    named = set(re.findall(r"\b[A-Z]\w+", selectors))
    assert "TableView" in named
    assert named - {node.__name__ for node in nodes} == set()
