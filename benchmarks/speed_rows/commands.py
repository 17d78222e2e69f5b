"""`holdem sim` and `holdem hands check`, run as a user runs them."""

import io
import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import redirect_stdout, suppress
from itertools import count
from pathlib import Path

from holdem_tui.cli.main import main
from speed_rows import peers
from speed_rows.measuring import Row, Work, beside, rate


def _output(command: str, *more: str) -> str:
    with redirect_stdout(io.StringIO()) as output:
        try:
            main([*command.split(), *more])
        except SystemExit as stop:
            if stop.code:
                raise
    return output.getvalue()


def simulated(arguments: str) -> Work:
    """Hands of `holdem sim` on one core, with a new seed each time."""
    seeds = count()
    return lambda: int(
        json.loads(_output(f"sim {arguments} --jobs 1 --json --seed {next(seeds)}"))["hands"]
    )


def simulations() -> Iterator[Row]:
    peer = "PokerKit at random", peers.pokerkit_hand(at_random=True)
    nights = simulated("home-league --players 20 --runs 4")
    yield beside("`sim` of 20-player league nights, hands", nights, *peer, 3, seconds=1)
    sittings = simulated("kill-pot --runs 1")
    yield beside("`sim` of kill-pot sittings, hands", sittings, *peer, 0.6, seconds=1)


def jobs() -> Iterator[Row]:
    """By the wall clock, start-up included, so it needs two idle cores."""

    def seconds(jobs: int) -> float:
        command = f"-m holdem_tui sim home-league --runs 100 --seed 1 --json --jobs {jobs}"
        start = time.perf_counter()
        subprocess.run([sys.executable, *command.split()], check=True, capture_output=True)
        return time.perf_counter() - start

    # A shared machine's speed drifts, so the two take turns.
    turns = [(seconds(1), seconds(2)) for _ in range(3)]
    one, two = (statistics.median(times) for times in zip(*turns, strict=True))
    yield Row("100 nights with `--jobs 2`", f"{two:.1f} s", f"one job, {one:.1f} s", one / two, 1.7)


def scale() -> Iterator[Row]:
    usual = simulated("blinds-up --players 30 --runs 10")
    usual()
    large = simulated("blinds-up --set max_entrants=300 --players 300 --runs 1")
    yield _slowdown("Blinds Up with 300 seats", large, "30 seats", usual)


def files() -> Iterator[Row]:
    night = str(Path(os.environ["HOLDEM_HOME"], "nights.phhs"))
    _output("sim home-league --players 9 --runs 3 --field regular --jobs 1 --seed 1 --phh", night)
    peer = peers.pokerkit_replay(night)
    yield beside("checking a PHH file, hands", _checked(night), "PokerKit's replay", peer, 2)
    large, small = hand_file(50_000), hand_file(5_000)
    yield _slowdown("checking a 50,000-hand file", _checked(large), "5,000 hands", _checked(small))
    most, usual = _peak_megabytes(large), _peak_megabytes(small)
    ours, against = f"{most:.0f} MB", f"5,000 hands, {usual:.0f} MB"
    yield Row(
        "memory to check a 50,000-hand file", ours, against, most / usual, 1.1, is_ceiling=True
    )


def hand_file(hands: int) -> str:
    path = str(Path(os.environ["HOLDEM_HOME"], f"{hands}.phhs"))
    field = "--field always-call,random"
    _output(f"sim no-limit-cash --runs {hands // 200} --hands 200 {field} --seed 1 --phh", path)
    return path


def _checked(path: str) -> Work:
    return lambda: len(_output("hands check --json", path).splitlines())


def _peak_megabytes(path: str) -> float:
    import psutil

    command = [sys.executable, "-m", "holdem_tui", "hands", "check", path]
    process, peak = psutil.Popen(command, stdout=subprocess.DEVNULL), 0
    with suppress(psutil.NoSuchProcess):
        while process.poll() is None:
            peak = max(peak, process.memory_info().rss)
            time.sleep(0.05)
    return peak / 1e6


def _slowdown(measure: str, large: Work, usual_name: str, usual: Work) -> Row:
    large_ms, usual_ms = 1000 / rate(large, 8), 1000 / rate(usual, 8)
    ours, against = f"{large_ms:.2f} ms a hand", f"{usual_name}, {usual_ms:.2f} ms"
    return Row(measure, ours, against, large_ms / usual_ms, 1.5, is_ceiling=True)
