from collections import Counter
from itertools import combinations, permutations

import numpy as np
import pytest

from holdem_tui.errors import HoldemError
from holdem_tui.poker.cards import DECK, parse_cards
from holdem_tui.poker.equity import equity, random_draws
from holdem_tui.poker.rankings import HIGH, OMAHA_HIGH
from tests.poker.playing import HIGH_SPADE_DOWN, OMAHA_EIGHT_LOW

OMAHA_EIGHT = (OMAHA_HIGH, OMAHA_EIGHT_LOW)


def hands(*texts):
    return [parse_cards(text) for text in texts]


def first_share(halves, holes, board):
    values = [[half.value(hole, board) for hole in holes] for half in halves]
    won = [(half[0] == max(half)) / half.count(max(half)) for half in values if max(half)]
    return sum(won) / len(won)


def test_a_flush_draw_on_the_turn_has_its_outs():
    result = equity([HIGH], hands("5h4h", "AsAd"), parse_cards("Kh9hQc9d"))
    assert (result.is_exact, result.deals) == (True, 44)
    # Nine hearts, less the ace, which fills the other hand up.
    assert result.hands[0].share == pytest.approx(8 / 44)
    assert result.hands[0].error == 0


def test_a_quartered_hand_on_the_river():
    holes = hands("Ah2hKsKd", "Ad2dQsJc")
    result = equity(OMAHA_EIGHT, holes, parse_cards("3c7s8dKh9c"), hole_size=4)
    assert [(odds.share, odds.scoops, odds.splits, odds.halves) for odds in result.hands] == [
        (0.75, 0, 1, (1, 0.5)),
        (0.25, 0, 1, (0, 0.5)),
    ]


def test_an_exact_split_game_matches_dealing_every_board():
    holes, flop = hands("Ah2hKsTd", "Ad3dQsQc", "9h8h7c6c"), parse_cards("4h5sQh")
    deck = set(DECK).difference(flop, *holes)
    shares = [first_share(OMAHA_EIGHT, holes, flop + rest) for rest in combinations(deck, 2)]
    odds = equity(OMAHA_EIGHT, holes, flop, hole_size=4).hands[0]
    assert odds.share == pytest.approx(np.mean(shares))
    assert odds.scoops == pytest.approx(shares.count(1) / len(shares))


def test_only_the_last_stud_card_can_be_the_spade():
    halves, (ours, theirs) = (HIGH, HIGH_SPADE_DOWN), hands("AhAd2c7s9h", "4sKdKc8h3d6c")
    dead = [card for card in DECK[28:44] if card not in ours + theirs]
    deck = set(DECK).difference(ours, theirs, dead)
    shares = [
        first_share(halves, [(*ours, up, down), (*theirs, last)], ())
        for up, down, last in permutations(deck, 3)
    ]
    result = equity(
        halves, [ours, theirs], hole_size=7, board_size=0, dead=dead, exact_up_to=len(shares)
    )
    assert result.hands[0].share == pytest.approx(np.mean(shares))


def test_sampling_errs_by_what_it_says():
    holes, flop = hands("AsKs", ""), parse_cards("Qs7d2s")
    exact = equity([HIGH], holes, flop, exact_up_to=2_000_000)
    assert (exact.is_exact, exact.deals) == (True, 1081 * 990)
    samples = [equity([HIGH], holes, flop, trials=1_001, seed=seed).hands[0] for seed in range(300)]
    covered = [abs(odds.share - exact.hands[0].share) <= odds.error for odds in samples]
    assert 0.91 <= np.mean(covered) <= 0.99


def test_every_order_of_cards_is_drawn_equally_often():
    draws = Counter(map(tuple, random_draws(5, 3, 60_000, np.random.default_rng(1)).T.tolist()))
    assert set(draws) == set(permutations(range(5), 3))
    assert 880 < min(draws.values()) <= max(draws.values()) < 1_120


def test_impossible_deals_are_refused():
    with pytest.raises(HoldemError, match="Ah is there twice"):
        equity([HIGH], hands("AhKd", "AhQd"))
    with pytest.raises(HoldemError, match="takes 55 more cards, and 52 are left"):
        equity([HIGH], [()] * 9, hole_size=7, board_size=0)
