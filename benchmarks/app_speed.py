"""The app in a pseudo-terminal (POSIX): time to the home screen, key to redraw, and memory.

python benchmarks/app_speed.py [start] [keys] [memory] [--presses N] [--hands N]
"""

import argparse
import asyncio
import fcntl
import os
import pty
import select
import statistics
import struct
import subprocess
import sys
import tempfile
import termios
import time
from contextlib import contextmanager

import psutil

HOLDEM = [sys.executable, "-m", "holdem_tui"]
MINIMAL = [
    sys.executable,
    "-c",
    "from textual.app import App\nfrom textual.widgets import Label\n"
    "class Minimal(App):\n def compose(self): yield Label('Quick tournament')\nMinimal().run()",
]


class Terminal:
    def __init__(self, master, process):
        self.master, self.process = master, process

    def send(self, keys):
        os.write(self.master, keys.encode())

    def wait_for(self, *texts):
        """Returns the first of these to be drawn."""
        drawn = b""
        while not (found := [text for text in texts if text.encode() in drawn]):
            if not select.select([self.master], [], [], 60)[0]:
                raise TimeoutError(f"never drew {texts}")
            drawn += os.read(self.master, 1 << 16)
        return found[0]

    def drain(self):
        while select.select([self.master], [], [], 0)[0]:
            os.read(self.master, 1 << 16)

    def cpu_seconds(self):
        return sum(psutil.Process(self.process.pid).cpu_times()[:2])


@contextmanager
def terminal(command, columns=80, rows=24):
    master, slave = pty.openpty()
    fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))
    environment = {**os.environ, "TERM": "xterm-256color", "COLORTERM": "truecolor"}
    process = subprocess.Popen(command, stdin=slave, stdout=slave, stderr=slave, env=environment)
    try:
        yield Terminal(master, process)
    finally:
        process.kill()
        process.wait()
        os.close(master)
        os.close(slave)


def start(_):
    """The median of several starts, taken in turns."""
    seconds = {"holdem": [], "minimal": []}
    for _ in range(9):
        for name, command in (("holdem", HOLDEM), ("minimal", MINIMAL)):
            began = time.perf_counter()
            with terminal(command) as screen:
                screen.wait_for("Quick tournament")
                seconds[name].append((time.perf_counter() - began, screen.cpu_seconds()))
    for column, clock in enumerate(("wall", "CPU")):
        ours, peer = (statistics.median(s[column] for s in times) for times in seconds.values())
        print(f"start ({clock}): {ours:.2f} s, {ours / peer:.2f}x a minimal Textual app")


def keys(arguments):
    """At ten seats: keys that redraw the header while play runs, the bet, and the whole table."""
    command = [*HOLDEM, "play", "home-league", "--players", "30", "--seed", "1", "--pace", "fast"]
    for size in ((80, 24), (120, 40)):
        with terminal(command, *size) as screen:
            screen.wait_for("Seat draw")
            screen.send("\r")
            screen.wait_for("YOUR TURN")
            time.sleep(0.5)
            cycle = [("u", " BB"), ("\t", "Raise to"), ("u", "POT"), ("\t", "Raise to")]
            still = [("r", "leaves"), *cycle * (arguments.presses // 8)]
            took = [_press(screen, *pair) for pair in still]
            screen.send("\x1b")
            time.sleep(0.3)
            screen.send("of")
            time.sleep(1)
            screen.send("f")
            moving = [("-", "normal"), ("+", "fast")] * (arguments.presses // 4)
            took += [_press(screen, *pair) for pair in moving]
        cuts = statistics.quantiles(took, n=100)
        print(
            f"key to redraw at {size}: median {cuts[49]:.1f} ms, 99th percentile {cuts[98]:.1f} ms"
        )


def _press(screen, key, redrawn):
    time.sleep(0.04)
    screen.drain()
    began = time.perf_counter()
    screen.send(key)
    screen.wait_for(redrawn)
    return 1000 * (time.perf_counter() - began)


def memory(arguments):
    """A saved dealer's-choice game, drawn at every decision, in which the person always calls."""
    asyncio.run(_play_hands(arguments.hands))


async def _play_hands(hands):
    from holdem_tui.play.start import new_session
    from holdem_tui.rules.load import load_ruleset
    from holdem_tui.saves.opening import create_save
    from holdem_tui.tui.app import HoldemApp
    from holdem_tui.tui.settings import Settings
    from holdem_tui.tui.table.saved import SavedTable

    rules = load_ruleset("kill-pot", ["game_choice=rotation"])
    save = create_save(new_session(rules, person="You", seed=1))
    app = HoldemApp(lambda: SavedTable(save), Settings(pace="instant"))
    async with app.run_test(size=(120, 40)):
        table, marks = app.screen, [hands * step // 5 for step in range(1, 6)]
        while marks:
            app.simulate_key("y" if app.screen is not table else "space")
            if table.turn:
                table.give(table.controls.legal.check_or_call())
                table.controls.turn = None
            await asyncio.sleep(0.003)
            if table.playback.room.state.hands >= marks[0]:
                megabytes = psutil.Process().memory_info().rss / 1e6
                print(f"memory after {marks.pop(0):,} hands: {megabytes:.0f} MB", flush=True)


def main():
    measures = {"start": start, "keys": keys, "memory": memory}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("measures", nargs="*", metavar="MEASURE", help=", ".join(measures))
    parser.add_argument("--presses", type=int, default=500)
    parser.add_argument("--hands", type=int, default=5000)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["HOLDEM_HOME"] = home
        for name in arguments.measures or measures:
            measures[name](arguments)


if __name__ == "__main__":
    main()
