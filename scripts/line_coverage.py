"""A pytest plugin that measures which lines of the game the xdist workers run.

It prints a figure for each package, and writes every file's lines to `coverage.json`.
SlipCover's own plugin has no way to give its workers a threshold.
"""

import json
import os
from collections import Counter
from pathlib import Path

import slipcover

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = ROOT / "src" / "holdem_tui"
# Before Python 3.12, taking probes out means a pass over every module: only a hot line is worth it.
RUNS_BEFORE_REMOVAL = 20_000

_probes = slipcover.Slipcover(d_miss_threshold=RUNS_BEFORE_REMOVAL, source=[str(PACKAGE)])
_reports = []

# This cannot wait for a hook, since conftest.py imports the game.
if "PYTEST_XDIST_WORKER" in os.environ:
    _ours = slipcover.FileMatcher([PACKAGE])
    slipcover.ImportManager(_probes, _ours).__enter__()
    # This is how pytest imports a module to look for its doctests.
    slipcover.wrap_spec_from_file_location(_probes, _ours)


def pytest_sessionfinish(session):
    if hasattr(session.config, "workeroutput"):
        session.config.workeroutput["coverage"] = json.dumps(_probes.get_coverage())


def pytest_testnodedown(node, error):
    if not error:
        _reports.append(json.loads(node.workeroutput["coverage"]))


def pytest_terminal_summary(terminalreporter):
    if not _reports:
        return
    whole, *others = _reports
    for other in others:
        slipcover.merge_coverage(whole, other)
    (ROOT / "coverage.json").write_text(json.dumps(whole), encoding="utf-8")
    terminalreporter.section("line coverage")
    for line in by_package(whole["files"]):
        terminalreporter.write_line(line)


def by_package(files):
    lines, missed = Counter(), Counter()
    for name, file in files.items():
        package, *inside = Path(name).resolve().relative_to(PACKAGE).parts
        for row in (package if inside else "(top level)", "total"):
            lines[row] += len(file["executed_lines"]) + len(file["missing_lines"])
            missed[row] += len(file["missing_lines"])
    yield f"{'package':<12}{'lines':>8}{'missed':>8}{'covered':>9}"
    for row in sorted(lines, key=lambda row: (row == "total", row)):
        yield f"{row:<12}{lines[row]:>8,}{missed[row]:>8,}{1 - missed[row] / lines[row]:>9.1%}"
