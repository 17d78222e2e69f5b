import gc
import os
from collections import namedtuple
from pathlib import Path

# The workers already fill the cores, and numpy's idle threads would spin on them.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import pytest
import typer
from hypothesis import HealthCheck, settings

from holdem_tui.cli.main import main
from holdem_tui.cli.program import program
from holdem_tui.coach.valuation import holdem_playouts, solved, valuing
from holdem_tui.tui.screens.game import GameMode

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")

# Test cases are listed before any fixture runs, and must not depend on the user's own rulesets.
os.environ["HOLDEM_HOME"] = str(Path(__file__).with_name("no-such-home"))

ALLOCATIONS_A_COLLECTION = 50_000
Outcome = namedtuple("Outcome", "status out err")


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: not item.get_closest_marker("longest"))


def pytest_collection_finish():
    """The modules and tests stay to the end, so no collection of garbage need look through them."""
    gc.freeze()
    gc.set_threshold(ALLOCATIONS_A_COLLECTION)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's own files."""
    folder = tmp_path / "holdem-home"
    monkeypatch.setenv("HOLDEM_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def hasty_coach(monkeypatch):
    """The coach's figures take seconds. Here they are rough, and no hand is graded in play."""
    monkeypatch.setattr(valuing, "BUDGETS", (5, 10))
    monkeypatch.setattr(valuing, "FEWEST_TRIALS", 4)
    monkeypatch.setattr(holdem_playouts, "FIRST_WIDTH", 8)
    monkeypatch.setattr(solved, "LOOKS", (0.05, 0.1))
    monkeypatch.setattr(GameMode, "is_graded", False)


@pytest.fixture(scope="session")
def parser():
    """Typer would build it again for each command, which takes longer than most of them."""
    return typer.main.get_command(program())


@pytest.fixture
def holdem(capsys, monkeypatch, parser):
    """Run a `holdem` command in this process."""
    monkeypatch.setattr(typer.main, "get_command", lambda _: parser)

    def run(*arguments):
        status = 0
        try:
            main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code or 0
        return Outcome(status, *capsys.readouterr())

    return run


@pytest.fixture
def real_hands():
    """A collection of PHH files kept beside the checkout; it is not ours to ship."""
    folder = Path(__file__).resolve().parents[2] / "shared" / "hands"
    if not folder.is_dir():
        pytest.skip("the collection of real hands is absent")
    return folder
