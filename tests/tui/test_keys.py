"""A job has the same key on every screen, and the released table keys keep their meaning."""

from collections import defaultdict
from importlib import import_module
from pathlib import Path

import pytest
from textual.binding import Binding

from holdem_tui.tui.shell.page import Page
from holdem_tui.tui.widgets.key_bar import COMMANDS, QUIT, label_of
from tests.tui.driving import running, screen_text

RELEASED_AT_THE_TABLE = {
    "space": "skip", "plus": "pace", "minus": "pace", "p": "pause", "t": "tables", "m": "cashier",
    "h": "hands", "w": "why", "i": "coach", "l": "log", "u": "units", "v": "show_cards",
    "o": "away", "tab": "next_tab", "escape": "back",
}  # fmt: skip
BETTING_KEYS = set("fkcrbax0123456789")
# One name, but another job on each screen.
NAMESAKES = {"step", "move", "next", "edit", "open", "drill", "skip", "pause", "answer", "pace"}
NAMESAKES |= {"standings", "back", "hand", "manners"}


@pytest.fixture
def reference(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "scripts")
    return import_module("key_reference")


def every_binding(reference):
    for screen, bindings in reference.own_bindings().items():
        yield from ((screen, reference.action_of(binding), binding) for binding in bindings)


def test_each_job_has_its_key_on_every_screen(reference):
    jobs = {action: job for job in reference.JOBS for action in job.actions.split()}
    found = [(screen, action, label_of(b)) for screen, action, b in every_binding(reference)]
    strays = [
        (screen, action, key)
        for screen, action, key in found
        if action in jobs and key != reference.key_for(jobs[action], screen, action)
    ]
    assert strays == []
    assert set(jobs) <= {action for _, action, _ in found}
    assert set(reference.EXCEPTIONS) <= {(screen, action) for screen, action, _ in found}


def test_any_other_action_that_screens_share_has_one_key(reference):
    listed = {action for job in reference.JOBS for action in job.actions.split()}
    keys = defaultdict(set)
    for _, action, binding in every_binding(reference):
        if action not in listed | NAMESAKES:
            keys[action].add(label_of(binding))
    assert {action: found for action, found in keys.items() if len(found) > 1} == {}


def test_ctrl_z_undoes_everywhere_and_no_screen_takes_the_apps_keys(reference):
    taken = set(f"{COMMANDS.key},{QUIT.key}".split(","))
    for screen, action, binding in every_binding(reference):
        keys = set(binding.key.split(","))
        assert ("ctrl+z" in keys) == (action == "undo"), screen
        assert not keys & taken, screen


def test_no_table_gives_a_released_key_another_meaning(reference):
    at_tables = [
        (key, action)
        for screen, action, binding in every_binding(reference)
        if screen == "TableScreen" or screen.endswith("Mode")
        for key in binding.key.split(",")
    ]
    assert set(RELEASED_AT_THE_TABLE.items()) <= set(at_tables)
    assert [pair for pair in at_tables if RELEASED_AT_THE_TABLE.get(*pair) != pair[1]] == []
    assert not BETTING_KEYS & {key for key, _ in at_tables}


def test_the_manual_has_every_screens_keys(reference):
    listed = {screen for titles in reference.SECTIONS.values() for screen in titles}
    pages = {screen for screen in reference.particular_keys() if not screen.endswith("Dialog")}
    assert pages <= listed, "name them in SECTIONS, in scripts/key_reference.py"
    written = reference.PAGE.read_text(encoding="utf-8")
    assert written == reference.page(), "run scripts/key_reference.py"


@pytest.mark.parametrize(("count", "word"), [(2, "? help"), (9, "? more")])
async def test_a_footer_says_when_it_drops_a_key(count, word):
    class Busy(Page):
        BINDINGS = [Binding(str(n), f"job({n})", "a long label") for n in range(count)]

    async with running(Busy) as pilot:
        assert word in screen_text(pilot.app)
