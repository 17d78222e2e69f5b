"""Does `holdem sim` scale? Its peak memory as the work grows tenfold. For Linux and macOS."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

CALLERS = ["--field", "always-call", "--jobs", "1"]


def peak_megabytes(*arguments):
    command = [sys.executable, "-m", "holdem_tui", "sim", "--seed", "1", *map(str, arguments)]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"Failed: {' '.join(command)}")
    return usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def memory(log):
    nights = ["home-league", "--players", "3", "--set", "starting_chips=100", "--runs"]
    sitting = ["kill-pot", "--runs", "1", "--hands"]
    for arguments, size, what in ((nights, 200, "nights"), (sitting, 3000, "hands in a sitting")):
        small, large = (
            peak_megabytes(*arguments, n, *CALLERS, "--log", log) for n in (size, 10 * size)
        )
        print(
            f"{size:,} and {10 * size:,} {what}: {small:.0f} and {large:.0f} MB "
            f"({large / small:.2f}x), with a log of {log.stat().st_size / 2**20:.0f} MB"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        memory(Path(folder) / "log.jsonl")
