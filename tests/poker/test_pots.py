import pytest

from holdem_tui import deal
from holdem_tui.history.formats.phh.write import phh_text
from holdem_tui.history.formats.stored import from_json, to_json
from holdem_tui.history.formats.text import hand_text
from holdem_tui.history.hand_files import entries_in
from holdem_tui.history.record import HandRecord
from holdem_tui.history.replay import check
from holdem_tui.poker.events import BoardDealt, Mucked, PotWon, Returned, Shown
from holdem_tui.poker.games import GAMES
from holdem_tui.poker.hand import Hand
from holdem_tui.poker.positions import Positions
from holdem_tui.poker.pots import divide
from holdem_tui.poker.setup import Staging
from holdem_tui.rules.structure import table_rules
from tests.poker.playing import (
    BLINDS_UP,
    HOME,
    KILL_POT,
    call_down,
    call_round,
    events,
    play,
    ruleset,
    shares,
)

DRY_BOARD = "2c7d9hJs3d"
ACES_KINGS_QUEENS = {1: "AcAd", 2: "KcKd", 3: "QcQd"}


def pots(hand):
    return [(won.amount, set(won.contenders)) for won in events(hand, PotWon)]


def on_the_river(rules, cards):
    hand = deal(rules, [2000] * 3, cards=cards, board=DRY_BOARD)
    for _ in range(3):
        call_round(hand)
    return hand


def showdown(hand):
    return [(type(event), event.seat) for event in events(hand, Shown | Mucked)]


def test_a_short_big_blind_can_win_only_the_main_pot():
    hand = call_down(play(deal(HOME, [2000, 2000, 75, 2000], level=6), "c", "c", "f"))
    # The small blind's 100 is dead: 75 of it reaches the main pot.
    assert pots(hand) == [(300, {1, 3, 4}), (275, {1, 4})]


def test_a_short_big_blind_with_no_small_blind():
    stacks = {1: 2000, 3: 75, 4: 2000}
    setup = table_rules(HOME, 6).set_up(GAMES["holdem"], stacks, Positions(1, 2, 3))
    hand = Hand(setup, Staging(seed=1))
    assert hand.legal.call == 200
    assert pots(call_down(hand)) == [(225, {1, 3, 4}), (250, {1, 4})]


def test_three_all_ins_and_a_fold():
    hand = play(deal(HOME, [300, 1000, 2000, 100], level=3), 100, 300, 1000, "f")
    assert pots(hand) == [(350, {1, 2, 4}), (400, {1, 2})]
    assert events(hand, Returned) == [Returned(2, 700)]


def test_odd_chips_go_from_the_left_of_the_button():
    hand = deal(HOME, [2000] * 6, button=6, board="AcKcQcJcTc")
    play(hand, "c", "c", "c", "c", "f", "c", "f", "f")
    for seat in (4, 5, 6):
        assert hand.to_act == seat
        hand.call()
    assert pots(call_down(hand))[0][0] == 110
    assert shares(hand) == [{4: 40, 5: 35, 6: 35}]


def test_less_than_a_chip_is_never_lost():
    assert divide(113, 3, 5) == [40, 38, 35]


def test_a_walk_returns_the_uncalled_part_and_shows_nothing():
    hand = play(deal(HOME, [2000] * 3), "f", "f")
    assert (shares(hand), events(hand, Returned)) == ([{3: 20}], [Returned(3, 10)])
    assert showdown(hand) == []


def test_a_player_all_in_for_part_of_an_ante_wins_that_much_from_each():
    rules = ruleset("home-league", "antes.paid_by=everyone", "antes.percent=50")
    hand = call_down(deal(rules, [5, 2000, 2000], cards=ACES_KINGS_QUEENS, board=DRY_BOARD))
    assert shares(hand) == [{1: 15}, {2: 50}]


def test_an_ante_for_the_table_goes_whole_into_the_main_pot():
    rules = ruleset("home-league", "antes.paid_by=big-blind")
    hand = call_down(deal(rules, [5, 2000, 2000], cards=ACES_KINGS_QUEENS, board=DRY_BOARD))
    assert shares(hand) == [{1: 35}, {2: 30}]


def test_the_last_bettor_shows_first_and_beaten_hands_muck():
    hand = play(on_the_river(HOME, ACES_KINGS_QUEENS), "c", "c", 20, "c", "c")
    assert showdown(hand) == [(Shown, 1), (Mucked, 2), (Mucked, 3)]


def test_after_a_checked_river_the_left_of_the_button_shows_first():
    hand = call_down(on_the_river(HOME, ACES_KINGS_QUEENS))
    assert showdown(hand) == [(Shown, 2), (Mucked, 3), (Shown, 1)]
    assert set(hand.view(2).shown) == {1, 2}


# Seat 3 shows the best cards, and seat 1 the lowest. Seat 2, left of the button, has trips hidden.
STUD_CARDS = {1: "KdQd2c3d4h6sJs", 2: "9s9h9cTdJc7h2d", 3: "5c8dAsAhKcQh3c"}


def on_seventh_street(game, stacks=(4000, 4000, 4000)):
    hand = deal(KILL_POT, stacks, game=game, cards=STUD_CARDS)
    while hand.view().round < 5:
        hand.call()
    return hand


def test_after_a_checked_seventh_street_its_opener_shows_first():
    for game in ("stud", "stud8", "high-chicago"):
        assert showdown(call_down(on_seventh_street(game)))[0] == (Shown, 3)
    assert showdown(call_down(on_seventh_street("stud"))) == [(Shown, 3), (Mucked, 1), (Shown, 2)]
    assert showdown(call_down(on_seventh_street("razz")))[0] == (Shown, 1)


def test_a_bet_on_seventh_street_still_shows_first():
    hand = play(on_seventh_street("stud"), "c", "c", 100, "c", "c")
    assert showdown(hand) == [(Shown, 2), (Mucked, 3), (Mucked, 1)]


def test_a_best_board_that_is_all_in_or_folds_does_not_show_first():
    assert showdown(call_down(on_seventh_street("stud", (4000, 4000, 25))))[0] == (Shown, 1)
    assert showdown(call_down(play(on_seventh_street("stud"), "f")))[0] == (Shown, 1)


def test_where_everyone_shows_nobody_mucks():
    hand = call_down(on_the_river(BLINDS_UP, ACES_KINGS_QUEENS))
    assert showdown(hand) == [(Shown, 2), (Shown, 3), (Shown, 1)]


def test_a_tournament_turns_all_ins_up_before_the_board():
    hand = play(deal(HOME, [2000] * 3, cards=ACES_KINGS_QUEENS), 2000, "c", "c")
    assert [type(event) for event in events(hand, Shown | BoardDealt)][:4] == [Shown] * 3 + [
        BoardDealt
    ]


def test_a_cash_game_lets_a_beaten_all_in_muck():
    hand = deal(ruleset("no-limit-cash"), [2000] * 3, cards=ACES_KINGS_QUEENS, board=DRY_BOARD)
    assert showdown(play(hand, 2000, "c", "c")) == [(Shown, 2), (Mucked, 3), (Shown, 1)]


def test_a_hand_beaten_for_the_main_pot_still_shows_for_the_side_pot():
    cards = {2: "AcAd", 3: "KcKd", 1: "QcQd"}
    hand = call_down(deal(HOME, [2000, 15, 2000], cards=cards, board=DRY_BOARD))
    assert showdown(hand) == [(Shown, 2), (Shown, 3), (Mucked, 1)]
    assert shares(hand) == [{2: 45}, {3: 10}]


def test_a_shared_low_quarters_the_pot():
    cards = {1: "Ah2hKcKd", 2: "As2sQcJd"}
    hand = call_down(deal(KILL_POT, [4000] * 2, game="omaha8", cards=cards, board="3c6d8hKsTd"))
    assert shares(hand) == [{1: 50}, {2: 25, 1: 25}]


def test_each_pot_is_split_on_its_own():
    cards = {1: "Ah2h9c9d", 2: "KhKdQcQd", 3: "JhJd9s9h"}
    hand = deal(KILL_POT, [25, 4000, 4000], game="omaha8", cards=cards, board="3c6d8hKsKc")
    # The odd chip of the main pot goes to the high half, and no low is in the side pot.
    assert shares(call_down(hand)) == [{2: 50}, {1: 25}, {2: 50}]


def test_the_highest_spade_down_takes_half_and_an_up_spade_does_not_count():
    cards = {1: "KhKdAsKc2d7h8c", 2: "3s4h9dJc5d6cQh"}
    hand = call_down(deal(KILL_POT, [4000] * 2, game="high-chicago", cards=cards))
    assert shares(hand) == [{1: 25}, {2: 25}]


def test_with_no_spade_down_the_high_hand_takes_all():
    cards = {1: "KhKdAsKc2d7h8c", 2: "3h4h9sJc5d6cQh"}
    assert shares(call_down(deal(KILL_POT, [4000] * 2, game="high-chicago", cards=cards))) == [
        {1: 50}
    ]


def test_in_stud_the_odd_chip_goes_by_suit():
    cards = {1: "AsKdQcJh9d3c4h", 2: "AhKcQdJs9c3d4c", 3: "5h6h2c7dTc8s2d"}
    hand = deal(KILL_POT, [4000] * 3, game="stud", cards=cards)
    call_round(hand)
    while hand.to_act is not None:
        play(hand, "f" if hand.to_act == 3 else "c")
    assert shares(hand) == [{1: 50, 2: 25}]


def test_in_razz_the_odd_chip_goes_to_the_lowest_card_by_suit():
    cards = {1: "Ac2d3c4h5dKcKh", 2: "Ah2c3d4s5cQdQc", 3: "JhJsKsTdTc9s9d"}
    assert shares(call_down(deal(KILL_POT, [4000] * 3, game="razz", cards=cards))) == [
        {1: 50, 2: 25}
    ]


@pytest.mark.parametrize(("rule", "shown"), [("in-order", [2, 1]), ("all-ins", [2, 3, 1])])
def test_an_all_in_turns_up_every_hand_though_two_have_chips_left(rule, shown):
    rules = ruleset("home-league", f"showdown={rule}")
    hand = deal(rules, [100, 2000, 2000], cards={1: "AcAd", 2: "KcKd", 3: "QcQd"}, board=DRY_BOARD)
    for _ in range(3):
        call_round(hand)
    play(hand, 200, "c")
    assert not events(hand, Shown)
    play(hand, "c")
    assert [event.seat for event in events(hand, Shown)] == shown
    assert shares(hand) == [{1: 300}, {2: 240}]


def test_with_nobody_all_in_a_beaten_hand_still_mucks():
    hand = call_down(on_the_river(ruleset("home-league", "showdown=all-ins"), ACES_KINGS_QUEENS))
    assert showdown(hand) == [(Shown, 2), (Mucked, 3), (Shown, 1)]


@pytest.mark.parametrize(
    ("rule", "moves", "lucky"),
    [
        ("last-aggressor", (60, "f", "c", "c", "c"), 1),
        ("last-aggressor", (60, "f", "c", 30, "c"), 3),
        ("last-aggressor", ("c", "f", "c", "c", "c"), 3),
        ("left-of-button", (60, "f", "c", "c", "c"), 3),
    ],
)
def test_the_odd_chip_may_go_to_the_winner_who_last_bet(rule, moves, lucky):
    rules = ruleset("home-league", f"odd_chip={rule}")
    hand = call_down(play(deal(rules, [2000] * 3, level=2, board="AsKsQsJsTs", seed=1), *moves))
    (won,) = events(hand, PotWon)
    assert won.odd_chips == (lucky,)
    record = HandRecord(tuple(hand.events))
    assert from_json(to_json(record)) == record
    replayed = check(next(entries_in(phh_text(record), "export"))).record
    assert [replayed.stacks[seat] for seat in (3, 1, 2)] == [hand.stacks[s] for s in (1, 2, 3)]
    told = hand_text(record)
    assert ("last bet or raise" in told) == (rule == "last-aggressor" and moves[0] != "c")
