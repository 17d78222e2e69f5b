"""Does `holdem sim` scale? Peak memory as the work grows tenfold, and the gain from a second job.

For Linux and macOS. Run it on a machine with two idle cores.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

CALLERS = ["--field", "always-call", "--jobs", "1"]


def sim(*arguments):
    """Seconds on the wall clock, and the peak memory in megabytes."""
    command = [sys.executable, "-m", "holdem_tui", "sim", "--seed", "1", *map(str, arguments)]
    began = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"Failed: {' '.join(command)}")
    return time.perf_counter() - began, usage.ru_maxrss / (
        2**20 if sys.platform == "darwin" else 2**10
    )


def memory(log):
    nights = ["home-league", "--players", "3", "--set", "starting_chips=100", "--runs"]
    sitting = ["kill-pot", "--runs", "1", "--hands"]
    for arguments, size, what in ((nights, 200, "nights"), (sitting, 3000, "hands in a sitting")):
        small, large = (sim(*arguments, n, *CALLERS, "--log", log)[1] for n in (size, 10 * size))
        print(
            f"{size:,} and {10 * size:,} {what}: {small:.0f} and {large:.0f} MB "
            f"({large / small:.2f}x), with a log of {log.stat().st_size / 2**20:.0f} MB"
        )


def speed():
    one, two = (sim("home-league", "--runs", "100", "--jobs", jobs)[0] for jobs in (1, 2))
    print(f"100 nights: {one:.0f} s with one job, {two:.0f} s with two ({one / two:.2f}x)")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        memory(Path(folder) / "log.jsonl")
    speed()
