"""Decisions that any poker player would check, and the parts that they rest on."""

import random

import numpy as np
import pytest

from holdem_tui.ai.holdem.board import board_of
from holdem_tui.ai.holdem.likelihood import by_holding
from holdem_tui.ai.holdem.policy import CALL_ROW
from holdem_tui.ai.holdem.reading import read
from holdem_tui.ai.holdem.starting_hands import holding_index
from holdem_tui.ai.model.spot import Spot
from holdem_tui.league.profile import Profile
from holdem_tui.poker.cards import parse_cards
from holdem_tui.poker.equity import equity
from holdem_tui.poker.rankings import HIGH
from tests.ai.holdem.spots import QUICK_SKILLS, chance_with, chances, share, spot

SIX = [2000] * 6
# The button opens and the big blind calls, then checks the flop.
FLOP = "f f f 50 f c c"


@pytest.mark.parametrize("skill", QUICK_SKILLS)
class TestEverySkill:
    def test_it_never_folds_aces_before_the_flop(self, skill):
        for moves in ("", "c c", "60", "60 200", "60 200 500", "2000", "2000 c c"):
            assert chance_with("AhAd", spot(SIX, moves), "fold", skill) == 0

    def test_it_folds_rubbish_to_a_raise(self, skill):
        assert chance_with("7h2d", spot(SIX, "60"), "fold", skill) == 1

    def test_it_raises_the_nuts_on_the_river_and_folds_nothing_at_all(self, skill):
        view = spot(SIX, f"{FLOP} c c c 80", "KhTh4h2c7d")
        assert chance_with("AhQh", view, "raise", skill) > 0.9
        assert chance_with("6s3s", view, "call", skill) == 0

    def test_it_calls_when_the_board_is_the_nuts(self, skill):
        view = spot(SIX, f"{FLOP} c c c 1950", "AhKdQcJsTd")
        assert chance_with("3c2s", view, "fold", skill) == 0

    def test_it_minds_the_price(self, skill):
        small, large = (spot(SIX, f"{FLOP} {bet}", "Kh8h4c") for bet in (25, 220))
        assert share(small, "fold", skill) < share(large, "fold", skill)

    def test_it_jams_when_short(self, skill):
        assert chance_with("AhTd", spot([100] * 6, "f f f"), "raise", skill) == 1

    def test_it_bluffs_sometimes(self, skill):
        assert 0 < chance_with("6h5h", spot(SIX, FLOP, "Kh8h2c"), "raise", skill) < 1


@pytest.mark.parametrize("skill", QUICK_SKILLS[1:])
def test_the_button_plays_more_hands_than_the_first_seat(skill):
    first, button = (share(spot([2000] * 9, moves), "fold", skill) for moves in ("", "f " * 6))
    assert button < first - 0.15


@pytest.mark.parametrize("skill", QUICK_SKILLS)
@pytest.mark.parametrize(
    ("dial", "moves", "board", "kind"),
    [
        ("looseness", "60", "", "call"),
        ("looseness", "f", "", "raise"),
        ("aggression", "60", "", "raise"),
        ("aggression", FLOP, "Kh8h4c", "raise"),
        ("bluffing", FLOP, "Kh8h4c", "raise"),
        ("limping", "f f c", "", "call"),
        ("stickiness", f"{FLOP} 80", "Kh8h4c", "call"),
    ],
)
def test_each_dial_does_what_it_says(skill, dial, moves, board, kind):
    view = spot(SIX, moves, board)
    low, plain, high = (share(view, kind, Profile(skill=skill, **{dial: x})) for x in (-1, 0, 1))
    assert low <= plain < high
    assert low < plain or plain == 0


def test_a_huge_raise_is_called_often_enough_that_any_two_cards_cannot_make_it():
    view = spot([4000] * 2, "50 c c 60 c c 140 3890", "Kh8s4c2d")
    here, reading = Spot(view, view.seat), read(view)
    calls = reading.policy(here).chances[CALL_ROW] @ reading.kinds(here, view.seat)
    # It risks 3,890 to win 360.
    assert 360 / 4250 < calls < 2 * 360 / 4250
    assert chance_with("8d8c", view, "call") == 1
    assert chance_with("QcJc", view, "call") == 0


def test_top_pair_bets_when_three_players_check_to_it():
    view = spot(SIX, "f f c c c c c c c", "Jh7d3s")
    assert chance_with("QdJd", view, "raise") > 0.8


def test_it_plays_behind_limpers_with_suited_hands_and_not_with_a_ragged_ace():
    view = spot([2000] * 9, "c c f f")
    assert chance_with("8s7s", view, "fold") == chance_with("3s3d", view, "fold") == 0
    assert chance_with("As2d", view, "fold") == 1


def test_it_does_not_call_off_half_its_stack_with_a_hand_that_must_then_fold():
    short, deep = (spot([stack] * 2, "55 c 55 200", "2d5h3d") for stack in (460, 2000))
    assert chance_with("Jc6h", short, "fold") > 0.99 > chance_with("Jc6h", deep, "fold")


def test_a_raise_and_bets_make_strong_hands_likelier_but_rule_nothing_out():
    view = spot(SIX, "50 f f f f c c 80 c c 200", "Kh8s4c2d")
    weights = read(view).ranges[4]
    strong, weak = (weights[holding_index(parse_cards(cards))] for cards in ("AcKc", "7c3d"))
    assert strong > 50 * weak > 0


@pytest.mark.parametrize(("cards", "error"), [(3, 0.025), (4, 0.015), (5, 0.015)])
@pytest.mark.parametrize("rivals", [1, 2])
def test_the_shared_ranking_is_close_to_the_real_equity(cards, error, rivals):
    rng, errors = random.Random(cards), []
    for _ in range(20):
        first, second, *board = rng.sample(range(52), 2 + cards)
        shared = board_of(tuple(board))
        ours = shared.equity([shared.counts] * rivals)[
            shared.columns[holding_index((first, second))]
        ]
        real = equity((HIGH,), [(first, second)] + [()] * rivals, board).hands[0].share
        errors.append(abs(ours - real))
    assert np.mean(errors) < error


@pytest.mark.parametrize("moves", ["45 140 f f f f", "45 f f f f 190", "f f f 45 f 190"])
def test_an_opener_folds_to_a_three_bet_about_half_the_time(moves):
    view = spot([2000] * 6, moves)
    held = by_holding(read(view).ranges[view.seat])
    assert 0.35 < chances(view, "fold") @ held / held.sum() < 0.55


@pytest.mark.parametrize(("seats", "moves"), [(6, "f f 45 140 f f 350"), (2, "45 190 450")])
def test_a_jam_over_a_four_bet_is_called_too_often_to_win_with_any_two_cards(seats, moves):
    before, view = spot([2000] * seats, moves), spot([2000] * seats, f"{moves} 2000")
    held = by_holding(read(view).ranges[view.seat])
    calls = chances(view, "call") @ held / held.sum()
    # Poor cards win about a quarter of the time against the hands that call.
    called = 0.25 * (view.pot + view.legal.to_call) - before.stacks[before.seat]
    assert (1 - calls) * before.pot + calls * called < 0
