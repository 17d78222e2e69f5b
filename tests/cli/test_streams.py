"""The command's output when it has nowhere to go."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

HOLDEM = [sys.executable, "-m", "holdem_tui"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="it needs a POSIX shell")


@posix_only
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_closed_pipe_is_quiet_and_is_no_failed_check(unbuffered, monkeypatch):
    monkeypatch.setenv("PYTHONUNBUFFERED", unbuffered)
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*HOLDEM, "saves"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="it needs /dev/full")
def test_a_full_disk_is_named():
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*HOLDEM, "saves"], stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (2, b"Cannot go on: No space left on device.\n")


@posix_only
@pytest.mark.parametrize(("command", "status"), [("saves >&-", 0), ("standings x 2>&-", 2)])
def test_with_one_stream_closed_nothing_spills_into_the_other(command, status):
    done = subprocess.run(["sh", "-c", f'"$@" {command}', "sh", *HOLDEM], capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (status, b"", b"")


def test_a_path_may_start_with_a_tilde_that_is_nobodys(holdem, monkeypatch):
    monkeypatch.setenv("HOLDEM_HOME", "~nobody-at-all/poker")
    assert holdem("saves", "--json")[:2] == (0, "[]\n")
    for opponent in ("~nobody-at-all/pat.toml", "~nobody-at-all/bot.py:Bot"):
        outcome = holdem("sim", "home-league", "--field", opponent)
        assert outcome.status == 2 and "~nobody-at-all" in outcome.err
