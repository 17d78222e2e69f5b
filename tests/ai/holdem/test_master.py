"""`master`: when it solves, that it stays fair and repeatable, and that it can be stopped."""

import random
import threading

import numpy as np
import pytest

from holdem_tui import load_opponent
from holdem_tui.ai.holdem import solved
from holdem_tui.ai.holdem.parameters import RIVER, SOLVING
from holdem_tui.ai.holdem.reading import read
from holdem_tui.ai.holdem.sizes import Sizes
from holdem_tui.ai.model.spot import Spot
from holdem_tui.ai.solver.tree import Node
from holdem_tui.play.events import Turn
from holdem_tui.play.start import new_session
from holdem_tui.poker.events import Acted
from holdem_tui.poker.setup import Prizes
from tests.ai.holdem.spots import LEAGUE, share, spot
from tests.ai.test_opponent import forget_everything, odd_hand, wander

# Three see the flop and the turn, so that only the river is solved.
TO_THE_RIVER = "c c c c c c 40 c f"
BOARD = "Kh8s4c2d7h"


@pytest.fixture
def solves(monkeypatch):
    """The subgames that are solved, each for a few iterations only."""
    games, solution = [], solved.Solution

    def noted(game, detail):
        games.append(game)
        return solution(game, detail)

    few = dict.fromkeys(SOLVING.iterations, 2)
    monkeypatch.setattr(solved, "SOLVING", SOLVING._replace(iterations=few))
    monkeypatch.setattr(solved, "Solution", noted)
    return games


@pytest.mark.parametrize(
    ("line", "bets"),
    [
        ((), [40, 80, 150]),
        ((80,), [40, 80, 150]),
        ((70,), [40, 70, 150]),
        ((10,), [10, 40, 80, 150]),
    ],
)
def test_a_real_bet_joins_the_tree_or_takes_the_place_of_one_like_it(line, bets):
    start = Node(0, 100, 2000, ())
    assert sorted(Sizes(RIVER, 10, 5).along(start, line)(start)) == bets


def test_it_solves_a_street_of_two_with_the_real_bet_and_not_one_of_three(solves):
    master = load_opponent("master", seed=1)
    master.act(spot([2000] * 3, "c c c c c c 40 c", BOARD))
    assert not solves
    master.act(spot([2000] * 3, f"{TO_THE_RIVER} 335", BOARD))
    [game] = solves
    assert (game.pot, game.stack) == (140, 1940)
    assert 335 in game.wagers(Node(0, 140, 1940, ()))


def test_a_solved_river_leaves_a_bluff_with_nothing_to_gain():
    view = spot([200] * 3, f"{TO_THE_RIVER} 140", BOARD)
    here, reading = Spot(view, view.seat), read(view, solves=True)
    folds = reading.policy(here).chances[0] @ reading.kinds(here, view.seat)
    assert folds == pytest.approx(1 / 2, abs=0.12)


def test_on_the_bubble_it_calls_off_its_stack_less():
    def calls(*money):
        prizes = Prizes(money, (0,) * 4, (20,))
        view = spot([900, 900, 300], f"{TO_THE_RIVER} 840", BOARD, prizes=prizes)
        return share(view, "call", "master")

    assert calls(5000, 3000, 2000, 0) < 0.7 * calls(10_000, 0, 0, 0)


def test_its_decision_does_not_depend_on_what_was_solved_before():
    master = load_opponent("master", seed=1)
    view = spot([2000] * 3, f"{TO_THE_RIVER} c 335", BOARD)
    first = master.strategy(view).chances
    forget_everything()
    master.strategy(spot([2000] * 3, f"{TO_THE_RIVER} c 60", BOARD)._replace(setup=view.setup))
    assert np.array_equal(master.strategy(view._replace(cards=())).chances, first)


@pytest.mark.filterwarnings("error")
def test_every_chance_is_a_chance_under_odd_rules(solves):
    rng, master = random.Random(1), load_opponent("master", seed=1)
    while len(solves) < 8:
        # What comes before the flop is the same as for an expert, and has its own test.
        for view in (view for view in wander(odd_hand(rng), rng) if view.board):
            chances = master.strategy(view).chances
            assert chances.min() >= 0
            assert np.allclose(chances.sum(0), 1)


def called_down(stop=None):
    """The actions of a heads-up night's first hands, and the calls to `advance` that it took."""
    forget_everything()
    session = new_session(LEAGUE, players=2, field=["master"], seed=3, person="You")
    actions, calls = [], 0
    while sum(acted.round > 1 for acted in actions) < 3:
        calls += 1
        events = session.advance(stop if calls % 2 else None)
        actions += [event for event in events if isinstance(event, Acted)]
        if isinstance(session.pending, Turn):
            session.answer(session.pending.view.legal.check_or_call())
        elif session.pending:
            session.answer(session.pending.default)
    return actions, calls


def test_a_think_that_is_stopped_is_begun_again_and_changes_nothing(solves):
    actions, _ = called_down()
    whole, stop = len(solves), threading.Event()
    stop.set()
    assert called_down(stop)[0][: len(actions)] == actions
    assert len(solves) > 2 * whole > 0


def test_where_no_person_sits_it_plays_as_expert_does(solves):
    def night(skill):
        session = new_session(LEAGUE, players=2, field=[skill], seed=1)
        return [event for event in session.run() if isinstance(event, Acted)]

    assert night("master") == night("expert")
    assert not solves
