"""The benchmarks are not timed here. These check that they still do the work that they count."""

from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def benchmarks(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).resolve().parents[2] / "benchmarks")


def test_each_piece_of_work_counts_its_units():
    from speed_rows import commands, library, peers

    from holdem_tui.poker.rankings import OMAHA_HIGH

    assert library.called_down()() == peers.pokerkit_hand(at_random=True)() == 1
    assert library.sampled(OMAHA_HIGH, (0, 1, 2, 3))() == library.TRIALS
    assert commands.simulated("no-limit-cash --runs 2 --hands 3 --field always-call")() == 6


def test_a_missed_target_says_so():
    from speed_rows.measuring import Row

    slow, small = Row("speed", "", "", 11.9, 12), Row("size", "", "", 149, 150, True, " MB")
    assert (slow.is_met, slow.miss()) == (False, "speed: under 12x")
    assert (small.is_met, small.markdown()) == (True, "| size |  |  | 149 MB |")


def test_tuning_gives_every_candidate_one_outcome_a_deal():
    from tune_equity_only import CANDIDATES, outcomes

    from holdem_tui import deal, load_ruleset

    setup = deal(load_ruleset("kill-pot"), [4000] * 3, seed=0, game="razz").setup
    for seed in range(4):
        groups = [group for group, _ in outcomes(setup, seed, [], CANDIDATES)]
        assert sorted(each for group in groups for each in group) == sorted(CANDIDATES)


def test_a_screen_is_timed_until_its_work_is_done():
    from speed_rows import growth

    screen = growth.tonight(4)()
    assert growth.opening(lambda: screen).seconds > 0
    assert screen._night.entrants == 4
