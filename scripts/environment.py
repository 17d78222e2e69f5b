"""The checkout's own virtual environment, made on first use. Standard library only."""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


def prepare(extra=""):
    """Install the project, with the extra if one is named, unless that is done already."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"holdem-tui needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    # The path is part of the stamp because a moved checkout has a stale editable install.
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / f"installed-{extra or 'game'}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Setting up in {VENV} (only this once)...", file=sys.stderr)
    if not PYTHON.exists() or not any(VENV.glob("installed-*")):
        _step(
            [sys.executable, "-m", "venv", VENV],
            "Could not make a virtual environment. On Debian or Ubuntu, install python3-venv.",
        )
    target = f".[{extra}]" if extra else "."
    _step(
        [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", target],
        "Could not install the dependencies. The first start needs a network connection.",
    )
    stamp.write_text(wanted)


def run(*arguments):
    """Hand over to the environment's Python, and exit with its status."""
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows has no true exec. Ctrl-C is the child's to handle.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def _step(command, failure):
    if subprocess.call([str(part) for part in command], cwd=ROOT, stdout=sys.stderr) != 0:
        sys.exit(failure)


if __name__ == "__main__":
    prepare(*sys.argv[1:])
