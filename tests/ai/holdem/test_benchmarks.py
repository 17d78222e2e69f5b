"""The scripts in benchmarks/opponents, on cases whose answer is known another way."""

import importlib
import json
import random
import re
import sys
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import fmean
from types import SimpleNamespace

import numpy as np
import pytest

from holdem_tui import Action, deal, load_opponent, load_ruleset
from holdem_tui.ai.holdem.strategy import RangeStrategy
from holdem_tui.chance import derive
from holdem_tui.history.hand_files import check_file
from holdem_tui.league.tournament.events import NightEnded
from holdem_tui.play.start import new_session
from holdem_tui.poker.cards import parse_cards


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).resolve().parents[3] / "benchmarks" / "opponents")
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")
    return importlib.import_module


@pytest.fixture
def printed(script, monkeypatch, capsys):
    def run(name, flags):
        monkeypatch.setattr(sys, "argv", [name, "--seed", "1", *flags.split()])
        script(name).main()
        return capsys.readouterr().out

    return run


class Timid:
    """Limps or checks, and folds to any bet after the flop."""

    def strategy(self, view):
        actions = (view.legal.check_or_fold(), view.legal.check_or_call())
        return RangeStrategy(actions, np.eye(2)[:, [actions.index(self.act(view))] * 1326])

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


def test_a_win_rate_has_its_interval(script):
    # A mean of 1, and a standard error of 2 / sqrt(3).
    assert script("sparring").win_rate([-1, 1, 3]) == "+100 bb/100 (-126 to +326), 3 hands"


def test_nights_that_are_cut_short_count_the_same_wins_as_whole_ones(printed):
    def first_entrant_wins(number):
        field, seed = ["always-shove"] * 10, derive(1, number)
        session = new_session(load_ruleset("home-league"), players=10, field=field, seed=seed)
        [ended] = (event for event in session.run() if isinstance(event, NightEnded))
        return ended.places[0].name == next(iter(session.game.state.entries))

    won = [first_entrant_wins(number) for number in range(20)]
    assert set(won) == {True, False}
    lines = printed("nights", "--nights 20 --profile always-shove --against always-shove")
    assert lines.startswith(f"20 nights: wins {fmean(won):.1%} ± ")


def test_a_match_has_the_figures_of_the_arena(printed, holdem):
    flags = "--seats 2 --depth 15 --hands 15 --seed 1 --jobs 1 --json"
    score = json.loads(holdem("arena", "always-shove", "expert", *flags.split()).out)
    figures = "{bb_per_100:+.0f} bb/100 ({low:+.0f} to {high:+.0f}), 15 hands".format(**score)
    lines = printed("matches", "--only short --scale 0.005").splitlines()
    assert f"always-shove against expert, 2 seats, 15 deep: {figures}" in lines


def test_a_layer_gains_the_difference_between_whole_hands_with_and_without_it(script):
    layers, sparring = script("layers"), script("sparring")
    gains = []
    for setup, staging in sparring.deals(2, 8, range(30), 1):
        players = {1: load_opponent("expert", 1), 2: load_opponent("always-shove")}
        lesser = {**players, 1: layers.without(players[1], "solves_jams")}
        solved, unsolved = (
            sparring.winnings(sparring.play(setup, staging, table, adapting=False), 1, staging)
            for table in (players, lesser)
        )
        gains.append(layers.gain(setup, staging, players, "solves_jams"))
        assert gains[-1] == pytest.approx(solved - unsolved)
    assert any(gains)


def test_an_exact_response_takes_the_whole_pot_from_a_player_who_always_folds(script):
    class Folder(Timid):
        traits = load_opponent("expert").traits

        def strategy(self, view):
            return RangeStrategy((self.act(view),), np.ones((1, 1326)))

    exploitability = script("exact_response").exploitability
    # It had put in half of that pot itself.
    assert exploitability(Folder(), 100, "c c c c c c", "Kh8s4c2dJh", [1]) == pytest.approx(50)


def test_an_exact_response_gains_under_one_percent_of_the_pot_from_masters_river(script):
    response = script("exact_response")
    spot = response.SPOTS["river, limped and short"]
    master, expert = (
        response.exploitability(load_opponent(name), *spot) for name in ("master", "expert")
    )
    assert 0 < master < 1 < expert < 8


def test_a_layer_measured_against_itself_gains_nothing(script, printed, monkeypatch):
    monkeypatch.setattr(script("layers"), "without", lambda expert, layer: expert)
    rates = re.findall(r": (\S+) bb/100 \((\S+) to (\S+)\)", printed("layers", "--scale 0.003"))
    assert {float(figure) for rate in rates for figure in rate} == {0}


def test_the_best_response_finds_the_smallest_bet_that_does_the_job(script):
    best_response = script("best_response")
    hand = deal(load_ruleset("home-league"), [4000] * 2, cards={2: "3h2d"}, board="KsQc9d8s")
    hand.raise_to(200)
    for _ in range(3):
        hand.call()
    weights = best_response.possible(np.ones(1326), hand.view())
    bet = best_response.respond(hand.view(), weights, lambda _: 0.6, best_response.SIZES)
    assert bet == Action("bet", 20)


def test_equal_players_score_nothing_on_duplicate_deals(script):
    regular = partial(load_opponent, "regular")
    table = script("sparring").Table(regular, regular, 3, 25, seed=1)
    assert any(table.sitting(range(8)))
    assert table.duplicate(range(8)) == pytest.approx([0] * 8, abs=1e-9)


@pytest.mark.parametrize(
    ("cards", "grade"),
    [("9c9h", "GREAT"), ("KhJd", "GOOD"), ("9h8h", "PAIR"), ("6s5s", "DRAW"), ("7h2d", "AIR")],
)
def test_a_trick_bot_grades_its_hand_as_a_person_would(script, cards, grade):
    assert script("trick_bots").grade_of(parse_cards(cards), parse_cards("Ks9s4d")).name == grade


def test_any_trick_plays_legally_and_can_be_named_as_it_prints(script):
    bots, search = script("trick_bots"), script("against_tricks")
    tricks = search.varied(list(bots.TRICKS.values()), 60, random.Random(1))
    assert len(set(tricks)) == 60
    for seed, (one, rest) in enumerate(pairwise(tricks)):
        assert bots.trick_named(str(one)) == one
        script("sparring").Table(one, rest, 2 + seed % 3, 25, seed).sitting(range(4))


def test_the_search_finds_that_bluffs_beat_a_player_who_folds(script):
    bots, search = script("trick_bots"), script("against_tricks")
    table = script("sparring").Table(None, lambda seed: Timid(), 2, 100, seed=1)
    tricks = [bots.Trick(bluffs=when) for when in ("never", "draws", "always")]
    options = SimpleNamespace(first_hands=40, finalists=1, jobs=1)
    assert search.halving(tricks, table, options) == [bots.Trick(bluffs="always")]


def test_adapting_costs_nothing_to_a_player_who_does_not_adapt(printed, tmp_path):
    bot = "class Caller:\n    def act(self, view):\n        return view.legal.check_or_call()\n"
    (tmp_path / "bots.py").write_text(bot)
    flags = "--profile regular --seats 2 --depths 25 --hands 20 --adapting-cost"
    lines = printed("against_tricks", f"{tmp_path / 'bots.py'} {flags}")
    assert "  Caller: " in lines
    assert "adapting costs: +0 bb/100 (+0 to +0), 20 hands" in lines


class Fixed:
    """Goes all-in with every hand, or folds every hand."""

    def __init__(self, is_jamming):
        self.is_jamming = is_jamming

    def strategy(self, view):
        jam = view.legal.raise_near(10**9, view.chip)
        return (jam if self.is_jamming else Action("fold"),), np.ones((1, 1326))


def test_a_steal_on_the_bubble_gains_what_icm_says_that_the_blinds_are_worth(script):
    bubbles = script("bubbles")
    setup = deal(load_ruleset("home-league"), [100, 200, 300]).setup
    players = Fixed(True), Fixed(False), Fixed(False)
    walk = bubbles.Walk(setup, players, np.random.default_rng(1), deals=10)
    folded = bubbles.icm([100, 190, 310], [65, 35])
    stolen = bubbles.icm([130, 190, 280], [65, 35])[0], bubbles.icm([100, 220, 280], [65, 35])[1]
    assert walk.gains == pytest.approx([stolen[0] - folded[0], stolen[1] - folded[1], 0], abs=1e-4)


def test_of_two_who_go_out_on_the_bubble_the_larger_stack_is_paid(script):
    assert script("bubbles").worth((0, 600, 0), (200, 300, 100)) == pytest.approx([35, 65, 0])
