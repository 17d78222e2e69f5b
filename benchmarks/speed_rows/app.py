"""The app itself: how soon it starts, how soon it answers a key, and the memory that it holds."""

import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from unittest import mock

from holdem_tui import load_ruleset
from holdem_tui.play.start import new_session
from holdem_tui.saves.folder import path_for
from holdem_tui.saves.opening import create_save, open_save
from speed_rows.measuring import Row
from speed_rows.terminal import Terminal, environment

MINIMAL_APP = """
from textual.app import App
from textual.widgets import Static
class Minimal(App):
    def compose(self):
        yield Static("Ready")
Minimal().run()
"""
STARTS = 15
SAVES, SAVED_HANDS = 20, 500
# Size a bet by typing, stepping and cycling; and switch units, which redraws every seat.
KEYS = ("8", "0", "\x1b[A", "u", "\x1b[B", "\t", "u", "\x7f")
PRESSES = 400
# What a seat shows after each press of `u`: its stack in big blinds, and then these beside it.
UNITS = (rb"You +[0-9,.]+ BB", rb"[0-9]bb")
# In seconds, and at random, so that keys fall at every point of a frame.
BETWEEN_KEYS = (0.03, 0.09)
# Keys that are pressed for each one that counts.
MOST_TRIES = 10
BUSY = {
    "`master` solves": ("solver", "no-limit-cash"),
    "the coach advises": ("hint", "no-limit-cash"),
    "the coach grades": ("grading", "no-limit-cash"),
    "the coach advises in kill-pot games": ("hint", "kill-pot"),
}
WARM, HANDS = 1_000, 5_000


def start() -> Iterator[Row]:
    with TemporaryDirectory() as home:
        yield _start_row("start to the home screen", home, "settings")
    with TemporaryDirectory() as home, mock.patch.dict(os.environ, HOLDEM_HOME=home):
        session = new_session(load_ruleset("kill-pot"), field=["always-call"], seed=1, hands=HANDS)
        with create_save(session) as save:
            for _ in range(SAVED_HANDS):
                session.advance()
        for number in range(1, SAVES):
            shutil.copy(save.path, path_for(f"copy-{number}"))
        # One of them was played later than the rest.
        time.sleep(3)
        open_save(save.name).close()
        yield _start_row(f"the same, with {SAVES} saved games", home, "Continue")


def _start_row(measure: str, home: str, on_show: str) -> Row:
    import psutil

    def seconds(text: str, *arguments: str) -> float:
        with Terminal(*arguments, home=home) as terminal:
            terminal.wait_for(text)
            return float(sum(psutil.Process(terminal.process.pid).cpu_times()[:2]))

    turns = [
        (seconds(on_show, "-m", "holdem_tui"), seconds("Ready", "-c", MINIMAL_APP))
        for _ in range(STARTS)
    ]
    ours, theirs = map(median, zip(*turns, strict=True))
    against = f"a minimal Textual app, {theirs:.2f} s"
    return Row(measure, f"{ours:.2f} s", against, ours / theirs, 1.4, True)


def keys() -> Iterator[Row]:
    """By the wall clock, from writing the key to reading the last byte that it draws."""
    command = "-m holdem_tui play home-league --players 10 --field always-call --pace instant"
    command += " --seed 1"
    waits = []
    with TemporaryDirectory() as home, Terminal(*command.split(), home=home) as terminal:
        while terminal.wait_for("YOUR TURN", "enter") == "enter":
            time.sleep(1)
            terminal.press("\r")
        time.sleep(1)
        terminal.press("r")
        terminal.last_output(quiet=1)
        for key in islice(cycle(KEYS), PRESSES):
            pressed = time.perf_counter()
            terminal.press(key)
            waits.append(1000 * (terminal.last_output() - pressed))
    yield _keys_row("key to redraw at a full table", waits)


def busy_keys() -> Iterator[Row]:
    for measure, case in BUSY.items():
        yield _keys_row(f"key to redraw while {measure}", waits_during(*case))


def waits_during(work: str, ruleset: str, presses: int = PRESSES) -> list[float]:
    """In milliseconds. Only keys that were pressed while the work was running count."""
    pauses, pressed, waits = Random(0), [], []
    with TemporaryDirectory() as home:
        log = Path(home, "spells")
        log.touch()
        with Terminal(
            "-m", "speed_rows.busy_table", work, ruleset, str(log), home=home
        ) as terminal:
            terminal.wait_for("POT")
            terminal.ask_for_frames()
            while len(waits) < presses:
                if len(pressed) > MOST_TRIES * presses:
                    raise TimeoutError(f"The {work} was too seldom running.")
                for units in UNITS * (presses // 20):
                    terminal.pass_time(pauses.uniform(*BETWEEN_KEYS))
                    began = time.monotonic()
                    terminal.press("u")
                    terminal.frame_with(units)
                    pressed.append((began, 1000 * (time.monotonic() - began)))
                spells = [tuple(map(float, line.split())) for line in log.read_text().splitlines()]
                waits = [wait for at, wait in pressed if any(a <= at <= b for a, b in spells)]
    return waits


def _keys_row(measure: str, waits: list[float]) -> Row:
    ours, slowest = f"median {median(waits):.0f} ms", quantiles(waits, n=100)[-1]
    return Row(f"{measure}, 99th percentile", ours, "", slowest, 50, True, " ms")


def memory() -> Iterator[Row]:
    command = [sys.executable, "-m", "speed_rows.long_sitting", str(HANDS)]
    with TemporaryDirectory() as home:
        played = json.loads(subprocess.check_output(command, env=environment(home)))
    by_hand = played["megabytes"]
    work = f"{played['advised']} turns advised in full, {played['graded']} hands graded"
    yield Row(
        f"most memory in {HANDS:,} hands with the coach", work, "", max(by_hand), 300, True, " MB"
    )
    # The size rises and falls with the coach's work, so stretches are compared, and not moments.
    early, late = median(by_hand[WARM : 2 * WARM]), median(by_hand[-WARM:])
    against = f"the second {WARM:,}, {early:.0f} MB"
    yield Row(
        f"memory in the last {WARM:,} hands", f"{late:.0f} MB", against, late / early, 1.05, True
    )
