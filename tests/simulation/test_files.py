"""`--log` and `--phh`, on any number of processes, and when the work is cut short."""

import json
import signal
import socket
import sys
import tempfile
import tomllib

import pytest

from holdem_tui.simulation import cluster, log_files, sim
from tests.simulation.cheap import NIGHT, SEASON, SITTING, printed, read_log


def everything(holdem, folder, *arguments):
    log, phh = folder / "log.jsonl", folder / "hands.phhs"
    report = printed(holdem("sim", *arguments, "--json", "--log", log, "--phh", phh))
    return report, log.read_bytes(), phh.read_bytes()


def test_two_jobs_give_the_same_bytes_as_one(holdem, tmp_path):
    real = (*NIGHT, "--field", "novice,regular", "--runs", 5)
    assert everything(holdem, tmp_path, *real, "--jobs", 2) == everything(holdem, tmp_path, *real)


def test_a_cluster_gives_the_same_bytes(holdem, tmp_path):
    distributed = pytest.importorskip("distributed")
    alone = everything(holdem, tmp_path, *SEASON, "--runs", 3)
    with distributed.LocalCluster(
        n_workers=1, processes=False, protocol="tcp", host="127.0.0.1", dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        worker_dashboard_address="127.0.0.1:0",
    ) as local:  # fmt: skip
        address = local.scheduler_address
        assert everything(holdem, tmp_path, *SEASON, "--runs", 3, "--dask", address) == alone


def test_no_scheduler_is_a_clear_error_and_the_old_log_is_kept(holdem, tmp_path, monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    log = tmp_path / "log"
    log.write_text("yesterday's")
    with socket.socket() as held:
        # Bound, so that the port stays ours; but nothing listens on it.
        held.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{held.getsockname()[1]}"
        status, _, err = holdem("sim", *NIGHT, "--dask", address, "--log", log)
    assert (status, log.read_text()) == (2, "yesterday's")
    assert f"No Dask scheduler answers at {address}" in err


def test_without_the_extra_it_says_what_to_install(holdem, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    status, _, err = holdem("sim", *NIGHT, "--dask", "inproc://unused")
    assert status == 2
    assert "pip install '.[cluster]'" in err


def test_more_runs_only_add_to_the_log_and_another_seed_changes_it(holdem, tmp_path):
    two, three, other = (
        everything(holdem, tmp_path, *NIGHT, "--runs", runs, "--seed", seed)[1]
        for runs, seed in ((2, 1), (3, 1), (2, 2))
    )
    assert three.startswith(two)
    assert len(three) > len(two)
    assert not set(two.splitlines()[:3]) & set(other.splitlines())


def test_a_seasons_log_runs_week_by_week_to_the_championship(holdem, tmp_path):
    lines = map(json.loads, everything(holdem, tmp_path, *SEASON, "--runs", 2)[1].splitlines())
    order = [(line["run"], line["week"], line["type"]) for line in lines]
    assert order == sorted(order)
    assert [each[:2] for each in order if each[2] == "result"] == [
        (number, week) for number in (1, 2) for week in (1, 2, 3, 4)
    ]


def test_phh_hands_are_numbered_across_runs_and_pass_our_own_check(holdem, tmp_path):
    report, _, phh = everything(holdem, tmp_path, *NIGHT, "--runs", 3)
    assert list(tomllib.loads(phh.decode())) == [str(n + 1) for n in range(report["hands"])]
    verdicts = holdem("hands", "check", tmp_path / "hands.phhs", "--json").out.splitlines()
    assert [json.loads(line)["status"] for line in verdicts] == ["ok"] * report["hands"]


def test_a_kill_pot_games_hands_load_from_phh(holdem, tmp_path):
    holdem("sim", *SITTING, "--runs", 1, "--phh", tmp_path / "x.phhs")
    assert holdem("hands", "check", tmp_path / "x.phhs")[:2] == (0, "30 ok\n")


@pytest.mark.parametrize("flag", ["--log", "--phh"])
@pytest.mark.parametrize("name", ["no/such/folder", "."])
def test_a_file_that_cannot_be_written_is_refused_before_any_play(
    holdem, tmp_path, monkeypatch, flag, name
):
    monkeypatch.setattr(sim, "play_run", lambda task: pytest.fail("it played"))
    status, out, err = holdem("sim", *NIGHT, flag, tmp_path / name)
    assert (status, out) == (2, "")
    assert f"Cannot write {tmp_path / name}" in err


def test_one_file_cannot_be_both(holdem, tmp_path):
    outcome = holdem("sim", *NIGHT, "--log", tmp_path / "x", "--phh", tmp_path / "x")
    assert (outcome.status, "cannot both" in outcome.err) == (2, True)


@pytest.mark.parametrize(
    ("owner", "step", "runs"),
    [(sim, "new_night", 2), (log_files.LogFile, "append", 3)],
    ids=["while playing", "while writing"],
)
def test_ctrl_c_keeps_whole_runs_and_marks_them_partial(
    holdem, tmp_path, monkeypatch, request, owner, step, runs
):
    whole = printed(holdem("sim", *NIGHT, "--runs", runs, "--json"))
    # A shell starts background jobs with Ctrl-C ignored.
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, handler))
    (spools := tmp_path / "spools").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(spools))
    real, calls = getattr(owner, step), []

    def interrupted(*arguments):
        calls.append(arguments)
        if len(calls) % 3 == 0:
            signal.raise_signal(signal.SIGINT)
        return real(*arguments)

    monkeypatch.setattr(owner, step, interrupted)
    status, out, err = holdem("sim", *NIGHT, "--runs", 50, "--json", "--log", tmp_path / "log")
    assert (status, json.loads(out)) == (130, whole | {"partial": True})
    assert f"Stopped with {runs} of 50 runs done" in err
    assert list(map(len, read_log(tmp_path / "log"))) == [whole["hands"], runs]
    assert list(spools.iterdir()) == []
    text = holdem("sim", *NIGHT, "--runs", 50, "--log", tmp_path / "log").out
    assert f"PARTIAL, {runs} of 50 nights" in text
