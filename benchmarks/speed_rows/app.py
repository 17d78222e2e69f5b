"""The app itself: how soon it starts, how soon it answers a key, and the memory that it holds."""

import json
import subprocess
import sys
import time
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles

from speed_rows.measuring import Row
from speed_rows.terminal import Terminal

MINIMAL_APP = """
from textual.app import App
from textual.widgets import Static
class Minimal(App):
    def compose(self):
        yield Static("Ready")
Minimal().run()
"""
ON_THE_HOME_SCREEN = "settings"
# Size a bet by typing, stepping and cycling; and switch units, which redraws every seat.
KEYS = ("8", "0", "\x1b[A", "u", "\x1b[B", "\t", "u", "\x7f")
PRESSES = 400
WARM, HANDS = 1_000, 5_000


def start() -> Iterator[Row]:
    import psutil

    def seconds(text: str, *arguments: str) -> float:
        with Terminal(*arguments) as terminal:
            terminal.wait_for(text)
            return float(sum(psutil.Process(terminal.process.pid).cpu_times()[:2]))

    turns = [
        (seconds(ON_THE_HOME_SCREEN, "-m", "holdem_tui"), seconds("Ready", "-c", MINIMAL_APP))
        for _ in range(9)
    ]
    ours, theirs = map(median, zip(*turns, strict=True))
    against = f"a minimal Textual app, {theirs:.2f} s"
    yield Row("start to the home screen", f"{ours:.2f} s", against, ours / theirs, 2, True)


def keys() -> Iterator[Row]:
    """By the wall clock, from writing the key to reading the last byte that it draws."""
    command = "-m holdem_tui play home-league --players 10 --field always-call --pace instant"
    waits = []
    with Terminal(*command.split(), "--seed", "1") as terminal:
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
    measure, slowest = "key to redraw at a full table, 99th percentile", quantiles(waits, n=100)[-1]
    yield Row(measure, f"median {median(waits):.0f} ms", "", slowest, 50, True, " ms")


def memory() -> Iterator[Row]:
    script = Path(__file__).with_name("long_sitting.py")
    output = subprocess.check_output([sys.executable, script, str(HANDS)])
    by_hand = json.loads(output)
    early, late, most = by_hand[WARM - 1], by_hand[-1], max(by_hand)
    yield Row(f"most memory in {HANDS:,} hands of play", "", "", most, 150, True, " MB")
    against = f"hand {WARM:,}, {early:.0f} MB"
    yield Row(f"memory at hand {HANDS:,}", f"{late:.0f} MB", against, late / early, 1.05, True)
