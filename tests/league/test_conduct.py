import pytest

from holdem_tui import deal, load_ruleset
from holdem_tui.league.conduct import (
    Foul,
    Push,
    denominations,
    rule_on,
    rule_on_turn,
    rule_out_of_turn,
)
from holdem_tui.poker.actions import FOLD, Action

HOME, BAR, CLUB = map(load_ruleset, ("home-league", "blinds-up", "kill-pot"))
CALL = Action("call", 600)


def raise_to(total):
    return Action("raise", total)


def facing_600(rules):
    """At 100/200, from a seat with nothing out yet."""
    hand = deal(rules, [10000] * 5, level=6 if rules is HOME else 1, seed=1)
    hand.raise_to(600)
    return hand


@pytest.mark.parametrize(
    ("acts", "foul", "home", "bar"),
    [
        ([CALL, Push(600)], None, CALL, CALL),
        ([Push(600)], None, CALL, CALL),
        ([raise_to(1500), Push(600), Push(900)], None, raise_to(1500), raise_to(1500)),
        ([Push(1500)], None, raise_to(1500), raise_to(1500)),
        ([Push(600), Push(900)], Foul.STRING_BET, CALL, CALL),
        ([CALL, raise_to(1500)], Foul.STRING_BET, CALL, CALL),
        ([Push(1000), Push(900)], Foul.STRING_BET, raise_to(1000), raise_to(1200)),
        ([Push(700)], Foul.WRONG_AMOUNT, CALL, CALL),
        ([Push(800)], Foul.WRONG_AMOUNT, raise_to(1000), CALL),
        ([Push(900)], Foul.WRONG_AMOUNT, raise_to(1000), raise_to(1200)),
        ([Push(200)], Foul.WRONG_AMOUNT, CALL, CALL),
        ([Push(1000, is_one_chip=True)], Foul.ONE_CHIP, CALL, CALL),
        ([CALL, Push(1500)], Foul.CONTRADICTION, CALL, CALL),
        ([raise_to(1500), Push(600)], Foul.CONTRADICTION, raise_to(1500), raise_to(1500)),
        ([Push(1500), CALL], Foul.CONTRADICTION, raise_to(1500), raise_to(1500)),
        ([CALL, FOLD], Foul.CONTRADICTION, CALL, CALL),
    ],
)
def test_the_first_word_or_push_counts(acts, foul, home, bar):
    for rules, action in ((HOME, home), (BAR, bar)):
        assert rule_on_turn(acts, facing_600(rules).legal, 100) == (foul, action, None)


@pytest.mark.parametrize("rules", [HOME, BAR, CLUB], ids=lambda rules: rules.name)
def test_whatever_is_pushed_is_held_to_a_move_that_the_engine_takes(rules):
    for calls in range(5):
        for chips in range(1, 30):
            hand = deal(rules, [2000, 600, 2000], seed=1)
            for _ in range(calls):
                hand.call()
            chip, seat = hand.setup.chip, hand.to_act
            hand.apply(rule_on_turn([Push(chips * chip)], hand.legal, chip).action)
            assert hand.view(seat).actions[-1].seat == seat


def test_one_chip_with_no_bet_to_call_is_a_bet():
    hand = deal(HOME, [2000] * 2, seed=1)
    hand.call(), hand.call()
    assert rule_on_turn([Push(500, True)], hand.legal, 5) == (None, Action("bet", 500), None)
    assert rule_on_turn([Push(5, True)], hand.legal, 5).action == Action("bet", 20)


def test_out_of_turn_only_a_fold_survives_a_new_price():
    assert rule_out_of_turn(FOLD, price_has_changed=True).action == FOLD
    assert rule_out_of_turn(CALL, price_has_changed=False).action == CALL
    assert rule_out_of_turn(CALL, price_has_changed=True).action is None


@pytest.mark.parametrize(
    ("foul", "was_warned", "home", "bar"),
    [
        (Foul.SPLASH, False, (None, "warning"), (None, "warning")),
        (Foul.TALK, False, (None, "warning"), (None, None)),
        (Foul.ADVICE, False, (None, "warning"), (None, "warning")),
        (Foul.SHOWING, False, (None, "warning"), (FOLD, None)),
        (Foul.RETRIEVING, False, (FOLD, None), (FOLD, None)),
        (Foul.THROWING, False, (None, "time-out"), (None, "warning")),
        (Foul.CURSING, False, (None, "warning"), (None, "warning")),
        (Foul.CURSING, True, (None, "warning"), (None, "eviction")),
        (Foul.SIDE_BET, False, (None, None), (None, "eviction")),
    ],
)
def test_each_league_has_its_own_ruling(foul, was_warned, home, bar):
    assert rule_on(HOME, foul, was_warned=was_warned)[1:] == home
    assert rule_on(BAR, foul, was_warned=was_warned)[1:] == bar


def test_a_cash_game_has_no_time_outs():
    assert rule_on(CLUB, Foul.THROWING).penalty == "warning"


def test_the_chips_on_the_table_start_at_the_smallest_in_play():
    assert denominations(HOME, 100) == [100, 500, 1000]
    assert denominations(CLUB, 25)[:3] == [25, 100, 500]
