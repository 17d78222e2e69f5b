from collections import Counter

import pytest

from holdem_tui import HoldemError, deal
from holdem_tui.poker.cards import DECK, parse_cards
from holdem_tui.poker.dealer import shuffle_and_cut
from holdem_tui.poker.events import CardExposed, CardsDealt, DeckRanShort, Misdeal
from holdem_tui.poker.hand import Hand
from holdem_tui.poker.setup import Staging
from tests.poker.playing import (
    BLINDS_UP,
    HOME,
    KILL_POT,
    call_down,
    call_round,
    events,
    play,
    posts,
    ruleset,
)

SEED = 7
DECK_7 = shuffle_and_cut(SEED)


def slipped(rules, slip, seats=3):
    return Hand(deal(rules, [2000] * seats).setup, Staging(SEED, slip=slip))


def holdings(hand):
    return {seat: hand.view(seat).cards for seat in hand.stacks}


def test_cards_go_one_at_a_time_from_the_left_of_the_button_with_burns():
    hand, deck = call_down(deal(HOME, [2000] * 3, seed=SEED)), DECK_7
    assert holdings(hand) == {2: (deck[0], deck[3]), 3: (deck[1], deck[4]), 1: (deck[2], deck[5])}
    assert hand.board == (*deck[7:10], deck[11], deck[13])


def test_heads_up_the_big_blind_gets_the_first_card():
    assert deal(HOME, [2000] * 2, seed=SEED).view(2).cards[0] == DECK_7[0]


def test_every_card_is_as_likely_as_any_other_to_come_first():
    counts = Counter(shuffle_and_cut(seed)[0] for seed in range(5200))
    chi_squared = sum((counts[card] - 100) ** 2 / 100 for card in DECK)
    assert chi_squared < 87.97  # the 99.9th percentile, with 51 degrees of freedom


def test_with_no_seed_every_deal_differs():
    assert holdings(deal(HOME, [2000] * 9)) != holdings(deal(HOME, [2000] * 9))


def test_a_view_holds_no_hidden_card():
    one = deal(HOME, [2000] * 6, seed=1, cards={4: "AhKd"})
    other = deal(HOME, [2000] * 6, seed=2, cards={4: "AhKd"})
    assert one.view().cards == parse_cards("AhKd")
    assert one.view() == other.view()


@pytest.mark.parametrize(
    ("rules", "slip", "rule"),
    [
        (HOME, "first-card", "H13"),
        (HOME, "later-card", "H13"),
        (BLINDS_UP, "first-card", "B6"),
        (BLINDS_UP, "two-cards", "B6"),
    ],
)
def test_a_misdeal_is_dealt_again_with_the_same_button(rules, slip, rule):
    hand, plain = slipped(rules, slip), slipped(rules, None)
    assert [misdeal.rule for misdeal in events(hand, Misdeal)] == [rule]
    assert holdings(hand) != holdings(plain)
    assert (hand.to_act, posts(hand)) == (plain.to_act, posts(plain))


def test_a_card_exposed_later_is_replaced_and_becomes_the_first_burn():
    hand = call_down(slipped(BLINDS_UP, "later-card"))
    (exposed,) = events(hand, CardExposed)
    assert exposed.card in DECK_7[3:6]
    assert hand.view(exposed.seat).cards[1] == DECK_7[6]
    assert hand.board == call_down(slipped(BLINDS_UP, None)).board
    assert hand.view(1).exposed == (exposed.card,)


def test_an_exposed_burn_is_shown_to_all_and_play_goes_on():
    hand = call_down(slipped(HOME, "burn"))
    assert hand.view(2).exposed == (DECK_7[6],)
    assert hand.board == call_down(slipped(HOME, None)).board


def test_an_exposed_mucked_card_is_shown_to_all():
    hand = play(slipped(HOME, "muck"), "f")
    assert hand.view().exposed == hand.view(1).cards[:1]


def test_a_board_card_turned_early_stays():
    hand = slipped(HOME, "early-board")
    call_round(hand)
    play(hand, "c", "c")
    assert (len(hand.board), hand.view().early_board) == (3, (DECK_7[11],))
    assert call_down(hand).board == call_down(slipped(HOME, None)).board


def test_slips_happen_only_at_the_rate_that_is_set():
    def slips(rules):
        hands = (play(deal(rules, [2000] * 3, seed=seed), "f") for seed in range(300))
        return sum(bool(events(call_down(hand), Misdeal | CardExposed)) for hand in hands)

    assert slips(HOME) == 0
    assert 60 < slips(ruleset("home-league", "slip_percent=30")) < 120


@pytest.mark.parametrize(
    ("game", "up_cards", "bringer"),
    [("stud", "2d 2c As", 2), ("stud8", "Ac 3d 3h", 2), ("razz", "Kd As Ks", 3)],
)
def test_the_worst_up_card_brings_it_in_and_has_no_option(game, up_cards, bringer):
    downs = ("7c8c", "7d8d", "7h8h")
    cards = {seat: downs[seat - 1] + up for seat, up in enumerate(up_cards.split(), 1)}
    hand = deal(KILL_POT, [4000] * 3, game=game, cards=cards)
    assert posts(hand) == {bringer: 25}
    assert call_round(hand) == [bringer % 3 + 1, (bringer + 1) % 3 + 1]


@pytest.mark.parametrize(
    ("game", "boards", "opener"),
    [("stud", "AsKs 2c2d QhJh", 2), ("razz", "AsAd Kc2d QhJh", 3), ("stud", "AsKs 3c2d AhKh", 3)],
)
def test_the_best_board_opens_and_a_tie_goes_to_the_dealers_left(game, boards, opener):
    downs = ("7c8c", "7d8d", "7h8h")
    cards = {seat: downs[seat - 1] + up for seat, up in enumerate(boards.split(), 1)}
    hand = deal(KILL_POT, [4000] * 3, game=game, cards=cards)
    call_round(hand)
    assert hand.to_act == opener


@pytest.mark.parametrize(
    ("players", "short", "held"), [(6, [], 7), (7, [False], 7), (8, [True], 6)]
)
def test_stud_can_run_out_of_cards(players, short, held):
    hand = call_down(deal(KILL_POT, [4000] * players, game="stud", seed=SEED))
    assert [event.shared for event in events(hand, DeckRanShort)] == short
    assert {len(cards) for cards in holdings(hand).values()} == {held}
    assert len(hand.board) == 7 - held


def test_a_shared_last_card_is_not_a_spade_down():
    cards = {1: "2s3h"} | {seat: f"{seat + 1}c{seat + 1}d" for seat in range(2, 9)}
    hand = call_down(deal(KILL_POT, [4000] * 8, game="high-chicago", cards=cards, board="As"))
    assert hand.board == parse_cards("As")
    assert hand.events[-2].shares == {1: 100}


def test_a_fully_staged_stud_hand_survives_the_reshuffle():
    dealt = {seat: DECK[7 * seat - 7 : 7 * seat] for seat in range(1, 8)}
    for seed in range(20):
        hand = Hand(deal(KILL_POT, [4000] * 7, game="stud").setup, Staging(seed, dealt))
        assert holdings(call_down(hand)) == dealt
    assert len(events(hand, CardsDealt)) == 7 * 5


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"stacks": [2000]}, "two players"),
        ({"stacks": [2000] * 11}, "10 seats"),
        ({"stacks": [2000, 0]}, "chips"),
        ({"stacks": [2000, 20.5]}, "whole numbers"),
        ({"button": 4}, "button"),
        ({"level": 16}, "from 1 to 15"),
        ({"game": "holdm"}, "Did you mean holdem"),
        ({"killer": 1}, "no kill pots"),
        ({"cards": {1: "AhKd"}, "board": "Ah2c3c"}, "Ah is staged twice"),
        ({"cards": {1: "AhKdQs"}}, "3 cards"),
        ({"cards": {5: "AhKd"}}, "seat 5"),
        ({"board": "2c3c4c5c6c7c"}, "6 cards"),
        ({"rules": "home-league"}, "load_ruleset"),
        ({"stacks": 2000}, "a list"),
        ({"button": 1.5}, "whole number, not 1.5"),
        ({"level": "2"}, "whole number, not '2'"),
        ({"rules": KILL_POT, "killer": "Ada"}, "whole number"),
        ({"rules": KILL_POT, "level": 2}, "no levels"),
        ({"cards": ["AhKd"]}, "by seat"),
        ({"cards": {"1": "AhKd"}}, "whole number"),
        ({"cards": {1: ["Ah", "Kd"]}}, "are text"),
        ({"board": ["2c"]}, "are text"),
    ],
)
def test_a_deal_that_cannot_be_names_the_cause(arguments, cause):
    with pytest.raises(HoldemError, match=cause):
        deal(**({"rules": HOME, "stacks": [2000] * 3} | arguments))


def test_a_seed_is_a_whole_number():
    with pytest.raises(HoldemError, match="The seed is a whole number"):
        deal(HOME, [2000] * 2, seed=1.0)
