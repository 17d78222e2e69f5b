"""`--dask` on a real cluster on loopback, whose processes are broken in each way in turn."""

import json
import multiprocessing
import os
import shutil
import signal
import time
from pathlib import Path

import pytest

import holdem_tui
from holdem_tui.errors import HoldemError
from holdem_tui.simulation import cluster
from holdem_tui.simulation.sim import Simulation
from holdem_tui.simulation.workers import in_order
from tests.simulation.cheap import NIGHT, printed

distributed = pytest.importorskip("distributed")

PATIENCE = 60
SERVE = """
import asyncio, dask, os
from distributed import Scheduler, Worker

async def serve():
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    dask.config.set(temporary_directory=FOLDER)
    local = dict(host="127.0.0.1", dashboard=False, dashboard_address="127.0.0.1:0")
    if SCHEDULER:
        node = Worker(SCHEDULER, nthreads=1, memory_limit=0, **local)
    else:
        node = Scheduler(port=0, allowed_failures=FAILURES, **local)
    async with node:
        PIPE.send(node.address)
        await node.finished()

asyncio.run(serve())
"""
WITHOUT_THE_GAME = """
import sys

class Hide:
    def find_spec(name, *_):
        if name == "holdem_tui":
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)

sys.meta_path.insert(0, Hide)
"""

# Importing Dask is most of a node's cost. A fork server does it once, and never imports the game.
if "forkserver" in multiprocessing.get_all_start_methods():
    PROCESSES = multiprocessing.get_context("forkserver")
    PROCESSES.set_forkserver_preload(["distributed", "numpy"])
else:
    PROCESSES = multiprocessing.get_context("spawn")


class Nodes:
    """The scheduler never has the game, which it must not need."""

    def __init__(self, folder):
        self._folder, self._processes = folder, []

    def start_scheduler(self, failures=3):
        self.scheduler, self.address = self._start(f"{WITHOUT_THE_GAME}\nFAILURES = {failures}")

    def worker(self, setup=""):
        return self._start(setup, self.address)

    def _start(self, setup, scheduler=None):
        ours, theirs = PROCESSES.Pipe(duplex=False)
        given = {"SCHEDULER": scheduler, "FOLDER": str(self._folder), "PIPE": theirs}
        process = PROCESSES.Process(target=exec, args=(f"{setup}\n{SERVE}", given))
        with ours:
            with theirs:
                process.start()
            self._processes.append(process)
            return process, ours.recv()

    def stop(self):
        for process in self._processes:
            process.kill()
            process.join()


@pytest.fixture
def nodes(tmp_path, monkeypatch):
    monkeypatch.setattr(cluster, "NO_WORKER_SECONDS", 0.5)
    nodes = Nodes(tmp_path)
    try:
        nodes.start_scheduler()
        yield nodes
    finally:
        nodes.stop()


@pytest.fixture
def after_two_runs(monkeypatch):
    def arrange(mishap):
        play = Simulation.play

        def interrupted(self, **options):
            for done in play(self, **options):
                if done == 2 and options["cluster"]:
                    mishap()
                yield done

        monkeypatch.setattr(Simulation, "play", interrupted)

    return arrange


def refusal(holdem, nodes):
    status, out, err = holdem("sim", *NIGHT, "--dask", nodes.address)
    assert (status, out, err.count("\n")) == (2, "", 1), err
    return err


def test_no_worker(holdem, nodes):
    assert f"has no worker. Start one with `dask worker {nodes.address}`" in refusal(holdem, nodes)


def test_one_worker_of_two_lacks_the_game(holdem, nodes):
    nodes.worker()
    _, address = nodes.worker(WITHOUT_THE_GAME)
    assert f"worker at {address} lacks holdem-tui" in refusal(holdem, nodes)


@pytest.mark.parametrize("change", ["one line", "no cluster module"])
def test_a_worker_has_another_version_of_the_game(holdem, nodes, tmp_path, change):
    copy = tmp_path / "other" / "holdem_tui"
    shutil.copytree(Path(holdem_tui.__file__).parent, copy)
    module = copy / Path(cluster.__file__).relative_to(Path(holdem_tui.__file__).parent)
    if change == "one line":
        module.write_bytes(module.read_bytes() + b"CHANGED = True\n")
    else:
        module.unlink()
    _, address = nodes.worker(f"import sys; sys.path.insert(0, {str(copy.parent)!r})")
    assert f"worker at {address} has another version of holdem-tui" in refusal(holdem, nodes)


def test_a_worker_has_another_version_of_dask(holdem, nodes, tmp_path):
    (listed := tmp_path / "distributed-2020.1.0.dist-info").mkdir()
    (listed / "METADATA").write_text("Name: distributed\nVersion: 2020.1.0\n")
    # Dask asks the module, or in later versions the list of what is installed.
    _, address = nodes.worker(
        "import distributed, sys; distributed.__version__ = '2020.1.0'\n"
        f"sys.path.insert(0, {str(tmp_path)!r})"
    )
    expected = f"{address} has distributed 2020.1.0, and this computer has"
    assert expected in refusal(holdem, nodes)


def test_a_worker_given_as_the_scheduler(holdem, nodes):
    _, nodes.address = nodes.worker()
    assert f"No Dask scheduler answers at {nodes.address}" in refusal(holdem, nodes)


@pytest.mark.parametrize(
    ("victim", "harm", "says"),
    [
        ("scheduler", "SIGTERM", "scheduler at {scheduler} stopped answering"),
        ("worker", "SIGTERM", "scheduler at {scheduler} has no worker left"),
        ("scheduler", "SIGSTOP", "scheduler at {scheduler} stopped answering"),
        ("worker", "SIGSTOP", "worker at {worker} stopped answering"),
    ],
)
def test_a_fault_on_the_way_keeps_the_finished_runs(
    holdem, nodes, after_two_runs, monkeypatch, tmp_path, victim, harm, says
):
    if not hasattr(signal, harm):
        pytest.skip("this system cannot freeze a process")
    worker, address = nodes.worker()

    def mishap():
        if harm == "SIGSTOP":
            monkeypatch.setattr(cluster, "SILENT_SECONDS", 2)
        os.kill((worker if victim == "worker" else nodes.scheduler).pid, getattr(signal, harm))

    after_two_runs(mishap)
    log, whole_log = tmp_path / "log", tmp_path / "whole"
    flags = (*NIGHT, "--json", "--log")
    status, out, err = holdem("sim", *flags, log, "--runs", 1000, "--dask", nodes.address)
    assert (status, err.count("\n")) == (2, 1), err
    assert says.format(scheduler=nodes.address, worker=address) in err
    report = json.loads(out)
    assert report["runs"] >= 2
    assert f"Stopped with {report['runs']} of 1,000 runs done" in err
    whole = printed(holdem("sim", *flags, whole_log, "--runs", report["runs"]))
    assert report == whole | {"partial": True}
    assert log.read_bytes() == whole_log.read_bytes()


def test_the_other_workers_finish_the_runs_of_one_that_dies(holdem, nodes, after_two_runs):
    nodes.worker()
    after_two_runs(nodes.worker()[0].kill)
    flags = (*NIGHT, "--runs", 20, "--json")
    assert holdem("sim", *flags, "--dask", nodes.address) == holdem("sim", *flags)


def test_a_worker_that_joins_late_without_the_game(nodes):
    nodes.worker()
    results = in_order(time.sleep, [0.05] * 20 * PATIENCE, cluster=nodes.address)
    next(results)
    nodes.worker(WITHOUT_THE_GAME)
    with pytest.raises(HoldemError, match="joined late lacks holdem-tui"):
        list(results)


def test_a_run_that_kills_its_workers(nodes):
    nodes.start_scheduler(failures=0)
    nodes.worker()
    with pytest.raises(HoldemError, match="A run killed each Dask worker"):
        list(in_order(os._exit, [1], cluster=nodes.address))
