"""What other tables play, and our rulesets do not: straddles, bomb pots and more boards."""

import pytest

from holdem_tui.poker.cards import parse_cards
from holdem_tui.poker.events import OtherBoard, PotWon
from holdem_tui.poker.hand import Hand
from holdem_tui.poker.limits import Limits
from holdem_tui.poker.setup import Post, Setup, Staging
from tests.poker.playing import call_down, call_round, play

BLINDS = (Post(1, "small_blind", 5), Post(2, "big_blind", 10))
TABLE = Setup(
    "holdem", dict.fromkeys((1, 2, 3, 4), 200), 4, Limits("no-limit", (10,) * 4), BLINDS, 2
)
CARDS = {1: "AsAh", 2: "KsKh", 3: "7c2d", 4: "8c3d"}
BLANK, KING_HIGH = parse_cards("4h5s9dJcQd"), parse_cards("Kd6h6sTcTd")


def dealt(other_boards=(), **changes):
    cards = {seat: parse_cards(held) for seat, held in CARDS.items()}
    return Hand(TABLE._replace(**changes), Staging(1, cards, BLANK, other_boards=other_boards))


def test_a_blind_counts_toward_its_own_straddle_which_acts_last():
    hand = dealt(posts=(*BLINDS, Post(1, "straddle", 20)), opens_after=1)
    assert (hand.stacks[1], hand.legal.call, hand.legal.min_raise) == (180, 20, 40)
    assert call_round(hand) == [2, 3, 4, 1]


def test_a_bomb_pot_starts_on_the_flop():
    antes = tuple(Post(seat, "ante", 25, dead=True) for seat in TABLE.stacks)
    view = dealt(posts=antes, bomb_pot=True).view()
    assert (view.round, view.seat, view.pot, view.legal.to_call) == (2, 1, 100, 0)


def test_the_houses_money_goes_to_the_winner():
    assert play(dealt(house_money=50), "f", "f", "f").stacks == {1: 195, 2: 255, 3: 200, 4: 200}


def test_a_hand_run_twice_pays_half_of_each_pot_on_each_board():
    hand = play(dealt([KING_HIGH], stacks={1: 200, 2: 200, 3: 51, 4: 200}), 51, "f", 200, "c")
    won = [(e.run, e.pot, dict(e.shares)) for e in hand.events if isinstance(e, PotWon)]
    assert won == [(0, 0, {1: 77}), (0, 1, {1: 149}), (1, 0, {2: 76}), (1, 1, {2: 149})]


def test_two_boards_are_dealt_side_by_side_from_one_deck():
    hand = call_down(dealt(boards=2))
    others = [event.cards for event in hand.events if isinstance(event, OtherBoard)]
    assert list(map(len, others)) == [3, 4, 5, 5]
    assert not set(others[-1]) & {*BLANK, *parse_cards("".join(CARDS.values()))}
    assert sum(hand.stacks.values()) == 800


@pytest.mark.parametrize(
    ("variation", "after_a_check", "after_a_call"),
    [
        (None, None, None),
        ("short-all-in-reopens-for-checks", 14, None),
        ("short-all-in-reopens", 14, 24),
    ],
)
def test_who_may_raise_a_short_all_in(variation, after_a_check, after_a_call):
    rules = {"stacks": {1: 200, 2: 200, 3: 200, 4: 14}, "variations": (variation,)}
    checked = play(dealt(**rules), "c", "c", "c", "c", "c", "c", "c", 4)
    assert checked.legal.min_raise == after_a_check
    assert play(dealt(**rules), "c", 14, "c", "c").legal.min_raise == after_a_call


def test_only_a_short_all_in_may_be_raised_by_less_than_a_full_raise():
    rules = {"stacks": {1: 200, 2: 200, 3: 14, 4: 200}, "variations": ("short-all-in-completed",)}
    hand = dealt(**rules)
    assert hand.legal.min_raise == 14
    assert play(hand, 14).legal.min_raise == 15
    assert play(hand, 20).legal.min_raise == 30
