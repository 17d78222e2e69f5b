"""A small sample of each script in benchmarks/opponents, so that none of them rots."""

import importlib
import sys
from pathlib import Path
from statistics import fmean

import numpy as np
import pytest

from holdem_tui import load_opponent
from holdem_tui.ai.policy import Strategy
from holdem_tui.history.phh.check import check_file


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).resolve().parents[3] / "benchmarks" / "opponents")
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")
    return importlib.import_module


class Timid:
    """Limps or checks, and folds to any bet after the flop."""

    def strategy(self, view):
        actions = (view.legal.check_or_fold(), view.legal.check_or_call())
        return Strategy(actions, np.eye(2)[:, [actions.index(self.act(view))] * 1326])

    def act(self, view):
        return view.legal.check_or_fold() if view.board else view.legal.check_or_call()


def test_the_best_response_takes_nearly_every_pot_from_a_player_who_always_folds(script):
    score, deals = script("best_response").score, script("sparring").deals
    won = [score(*dealt, Timid(), adapting=False) for dealt in deals(2, 200, range(10), 1)]
    assert fmean(won) == pytest.approx(1, abs=0.05)


def test_the_styles_are_in_order_of_looseness(script):
    styles = script("styles")
    seats = styles.measure([*styles.BANDS, *["regular"] * 4], 300, seed=1)
    nit, tag, lag, station, maniac = (fmean(entered) for entered, *_ in seats[:5])
    assert nit < tag < lag < station < maniac


def test_agreement_counts_only_the_decisions_of_pluribus(script, real_hands):
    record = next(check_file(real_hands / "pluribus.phhs")).record
    assert list(script("pluribus").agreements(record, load_opponent("expert"))) == [(True, True)]


@pytest.mark.parametrize(
    ("name", "flags", "lines"),
    [
        ("nights", "--nights 2 --profile regular", 1),
        ("matches", "--only short --scale 0.005", 8),
        ("layers", "--scale 0.003", 3),
        ("rivers", "--hands 8 --against strong", 1),
    ],
)
def test_a_script_prints_a_line_for_each_result(script, monkeypatch, capsys, name, flags, lines):
    monkeypatch.setattr(sys, "argv", [name, "--seed", "1", *flags.split()])
    script(name).main()
    assert len(capsys.readouterr().out.splitlines()) == lines
