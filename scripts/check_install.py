"""Install the game into a clean environment outside the checkout, and play there.

    python scripts/check_install.py [wheel] [sdist] [git] [floors]

With no arguments it tries them all, on the Python that runs it. `git` installs what is committed,
and `floors` installs the wheel with the lowest version of each dependency that pyproject.toml
allows. A warning from the game is a failure.
"""

import json
import os
import platform
import subprocess
import sys
import tempfile
import tomllib
from functools import cache, partial
from pathlib import Path

from packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parent.parent
SOURCES = ("wheel", "sdist", "git", "floors")
WORKBOOK = ROOT / "tests" / "season" / "workbooks" / "league.xlsx"
SIMULATIONS = ("home-league --season --runs 1 --set season.weeks=1", "kill-pot --runs 2 --hands 9")

# Run by the installed Python: every kind of shipped file is read, and the app plays and saves.
PLAY = """
import asyncio, os, sys
from functools import partialmethod
import holdem_tui
from holdem_tui import deal, load_opponent, load_ruleset, paths
from holdem_tui.cli.main import main
from holdem_tui.learn.lessons import lessons
from holdem_tui.saves.archive import Archive
from holdem_tui.tui import app

assert holdem_tui.__file__.startswith(sys.prefix), holdem_tui.__file__
hand = deal(load_ruleset("home-league"), [2000] * 6, seed=1)
while hand.to_act is not None:
    hand.apply(load_opponent("expert", seed=1).act(hand.view()))
assert sum(hand.stacks.values()) == 12000
assert lessons()

async def play_three_hands(pilot):
    async with asyncio.timeout(120):
        while len(Archive("check").numbers(own=True)) < 3:
            await pilot.press("enter", "k", "f", "space")
    await pilot.press("f4")

# `holdem play` as it is, but for the terminal.
app.require_terminal = lambda: None
app.HoldemApp.run = partialmethod(
    app.HoldemApp.run, headless=True, size=(120, 40), auto_pilot=play_three_hands
)
main("play blinds-up --players 6 --name Zoë --seed 1 --pace instant --save check".split())
assert len(Archive("check").numbers(own=True)) >= 3

del os.environ["HOLDEM_HOME"]
assert paths.home().name == "holdem-tui"
"""

ON_A_CLUSTER = """
from distributed import LocalCluster
from holdem_tui.cli.main import main

with LocalCluster(
    n_workers=1, processes=False, protocol="tcp", host="127.0.0.1", dashboard_address=None,
    scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    worker_dashboard_address="127.0.0.1:0",
) as cluster:
    main([*"sim kill-pot --runs 2 --hands 9 --dask".split(), cluster.scheduler_address])
"""


def floors(project):
    """Each requirement of the game and its `cluster` extra, pinned at its lower bound."""
    for line in project["dependencies"] + project["optional-dependencies"]["cluster"]:
        wanted = Requirement(line)
        bounds = [each.version for each in wanted.specifier if each.operator in (">=", "~=", "==")]
        if len(bounds) != 1:
            sys.exit(f"{line} needs one lowest version in pyproject.toml.")
        yield f"{wanted.name}=={bounds[0]}" + (f"; {wanted.marker}" if wanted.marker else "")


def run(*command, folder, quiet=False):
    """Returns what it prints. With `quiet`, it may say nothing on standard error."""
    environment = os.environ | {"HOLDEM_HOME": str(folder / "home")}
    words = [str(word) for word in command]
    done = subprocess.run(words, cwd=folder, env=environment, capture_output=True, text=True)
    if done.returncode or (quiet and done.stderr):
        sys.exit(f"{' '.join(words)[:200]} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


@cache
def built(kind, folder):
    run(sys.executable, "-m", "build", f"--{kind}", "--outdir", kind, ROOT, folder=folder)
    return next((folder / kind).iterdir())


def requirements(source, builds):
    if source == "git":
        return [f"git+{ROOT.as_uri()}"]
    if source == "floors":
        project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
        return [built("wheel", builds), *floors(project)]
    return [built(source, builds)]


def check(source, folder):
    run(sys.executable, "-m", "venv", "--without-pip", "venv", folder=folder)
    programs = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    python, holdem = programs / "python", programs / "holdem"
    pip = (sys.executable, "-m", "pip", "--python", "venv")
    run(*pip, "install", "--no-compile", *requirements(source, folder.parent), folder=folder)
    game = partial(run, folder=folder, quiet=True)
    game(python, "-c", PLAY)
    for flags in SIMULATIONS:
        json.loads(game(holdem, "sim", *flags.split(), "--json"))
    json.loads(game(holdem, "league", "read", WORKBOOK, "--json"))
    game(holdem, "rules", "new", "mine", "--from", "kill-pot")
    if source == "floors":
        run(python, "-c", ON_A_CLUSTER, folder=folder)


def main():
    sources = sys.argv[1:] or SOURCES
    if not set(sources) <= set(SOURCES):
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as builds:
        for source in sources:
            with tempfile.TemporaryDirectory(dir=builds) as folder:
                check(source, Path(folder).resolve())
            print(f"{source}: installed on Python {platform.python_version()}, and it plays.")


if __name__ == "__main__":
    main()
