import random
import subprocess
import sys
from collections import Counter
from itertools import chain, combinations, pairwise

import numpy as np
import pokerkit
import pytest

from holdem_tui.poker.cards import DECK, cards_text, parse_cards
from holdem_tui.poker.rankings import HIGH, OMAHA_HIGH, RAZZ_LOW, batch
from holdem_tui.poker.rankings.high import CATEGORY_SHIFT, Category
from tests.poker.playing import EIGHT_LOW, HIGH_SPADE_DOWN, OMAHA_EIGHT_LOW

# Whole decks rarely make the rare hands, so narrow decks are dealt from too.
DECKS = (
    DECK,
    [card for card in DECK if card % 4 < 2 and (card < 32 or card >= 48)],
    [card for card in DECK if card < 12 or card >= 48],
)


def deals(hole_size, board_size, count):
    rng = random.Random(f"{hole_size} {board_size}")
    hands = [rng.sample(deck, hole_size + board_size) for deck in DECKS for _ in range(count)]
    return [(cards[:hole_size], cards[hole_size:]) for cards in hands]


def value(ranking, hole, board=""):
    return ranking.value(parse_cards(hole), parse_cards(board))


def assert_same_order(ours, theirs):
    ranked = sorted(zip(ours, theirs, strict=True), key=lambda pair: pair[0])
    for (our_less, their_less), (our_more, their_more) in pairwise(ranked):
        assert their_less < their_more if our_less < our_more else their_less == their_more


def test_all_five_card_hands_fall_into_the_known_classes():
    cards = np.fromiter(chain.from_iterable(combinations(DECK, 5)), np.uint8).reshape(-1, 5)
    values = np.concatenate([HIGH.values(part, ()) for part in np.array_split(cards, 100)])
    assert dict(enumerate(np.bincount(values >> CATEGORY_SHIFT))) == {
        Category.NOTHING: 0,
        Category.HIGH_CARD: 1_302_540,
        Category.PAIR: 1_098_240,
        Category.TWO_PAIR: 123_552,
        Category.THREE_OF_A_KIND: 54_912,
        Category.STRAIGHT: 10_200,
        Category.FLUSH: 5_108,
        Category.FULL_HOUSE: 3_744,
        Category.FOUR_OF_A_KIND: 624,
        Category.STRAIGHT_FLUSH: 40,
    }
    distinct, examples = np.unique(values, return_index=True)
    assert len(distinct) == 7_462
    assert [HIGH.value(hand, ()) for hand in cards[examples].tolist()] == distinct.tolist()


@pytest.mark.parametrize(
    ("ranking", "hand_type", "hole_size", "board_size", "count"),
    [
        (HIGH, pokerkit.StandardHighHand, 2, 5, 400),
        (OMAHA_HIGH, pokerkit.OmahaHoldemHand, 4, 5, 120),
        (EIGHT_LOW, pokerkit.EightOrBetterLowHand, 7, 0, 150),
        (OMAHA_EIGHT_LOW, pokerkit.OmahaEightOrBetterLowHand, 4, 5, 120),
        (RAZZ_LOW, pokerkit.RegularLowHand, 7, 0, 200),
    ],
)
def test_hands_rank_as_pokerkit_ranks_them(ranking, hand_type, hole_size, board_size, count):
    hands = deals(hole_size, board_size, count)
    theirs = [hand_type.from_game_or_none(*map(cards_text, hand)) for hand in hands]
    assert_same_order(
        [ranking.value(*hand) for hand in hands], [(1, hand) if hand else (0,) for hand in theirs]
    )


def five_card_low(cards):
    """Smaller is better: the pattern of pairs, then the ranks."""
    counts = Counter((card // 4 + 1) % 13 + 1 for card in cards)
    groups = sorted(((count, pip) for pip, count in counts.items()), reverse=True)
    return [count for count, _ in groups], [pip for _, pip in groups]


def any_five(hole, board):
    return combinations(hole + board, 5)


def two_and_three(hole, board):
    return [two + three for two in combinations(hole, 2) for three in combinations(board, 3)]


@pytest.mark.parametrize(
    ("ranking", "ways", "sizes", "worst"),
    [
        (RAZZ_LOW, any_five, (7, 0), ([5], [])),
        (EIGHT_LOW, any_five, (6, 1), ([1] * 5, [9])),
        (OMAHA_EIGHT_LOW, two_and_three, (4, 5), ([1] * 5, [9])),
    ],
)
def test_lows_rank_as_trying_every_five_cards_does(ranking, ways, sizes, worst):
    hands = deals(*sizes, 200)
    assert_same_order(
        [-ranking.value(*hand) for hand in hands],
        [min(worst, *map(five_card_low, ways(*hand))) for hand in hands],
    )


@pytest.mark.parametrize(
    ("ranking", "hole_size", "board_size"),
    [
        *((ranking, size, 0) for ranking in (HIGH, RAZZ_LOW) for size in range(1, 8)),
        *((OMAHA_HIGH, 4, size) for size in (0, 3, 4, 5)),
        *((OMAHA_EIGHT_LOW, 4, size) for size in (0, 3, 4, 5)),
        *((ranking, 6, 1) for ranking in (HIGH, EIGHT_LOW, RAZZ_LOW, HIGH_SPADE_DOWN)),
        *((ranking, size, 0) for ranking in (EIGHT_LOW, HIGH_SPADE_DOWN) for size in (3, 7)),
    ],
)
def test_batches_single_hands_and_best_cards_agree(ranking, hole_size, board_size):
    hands = deals(hole_size, board_size, 200)
    values = [ranking.value(*hand) for hand in hands]
    assert ranking.values(*map(np.array, zip(*hands, strict=True))).tolist() == values
    for (hole, board), expected in zip(hands, values, strict=True):
        best = ranking.best_cards(hole, board)
        own, shared = ([card for card in best if card in cards] for cards in (hole, board))
        assert len(own) + len(shared) == len(set(best)) <= 5
        assert ranking.value(own, shared) == expected


def test_every_holding_is_ranked_on_each_board():
    boards = [parse_cards("AhKh7h"), parse_cards("2c2d9s")]
    assert batch.holding_values(np.array(boards)).tolist() == [
        [0 if set(hole) & set(board) else HIGH.value(hole, board) for hole in combinations(DECK, 2)]
        for board in boards
    ]


@pytest.mark.parametrize(
    ("ranking", "hole", "board", "words", "cards"),
    [
        (HIGH, "Qh8d", "8sQc2dAh2c", "two pair, queens and eights", "QhQc8d8sAh"),
        (HIGH, "Ah2d", "3s4c5dKhKc", "straight, five high", "5d4c3s2dAh"),
        (HIGH, "6h6d", "6s9c9d9hAc", "full house, nines full of sixes", "9c9d9h6h6d"),
        (HIGH, "AdKs", "AsQsJsTs2c", "royal flush", "AsKsQsJsTs"),
        (HIGH, "7c", "", "seven high", "7c"),
        (OMAHA_HIGH, "Ah2c2d9s", "KhQhJhTh3c", "pair of twos", "2c2dKhQhJh"),
        (OMAHA_HIGH, "AhAcAdKs", "2h7c9dJh3c", "pair of aces", "AhAcJh9d7c"),
        (OMAHA_HIGH, "5h6hAhKh", "7h8h9h2c2d", "straight flush, nine high", "9h8h7h6h5h"),
        (EIGHT_LOW, "Ah2h4h6h8hKdKc", "", "8-6-4-2-A low", "8h6h4h2hAh"),
        (EIGHT_LOW, "Ah2h4h6h9h2d4c", "", "no low", ""),
        (OMAHA_EIGHT_LOW, "Ah2h3h4h", "5c6cKdKsQd", "no low", ""),
        (OMAHA_EIGHT_LOW, "Ah2hKhKc", "2c5c7d8sQd", "8-7-5-2-A low", "8s7d5c2hAh"),
        (RAZZ_LOW, "KhKdAhAd5c5d9s", "", "A-A-K-9-5 low, paired", "AhAdKh9s5c"),
        (HIGH_SPADE_DOWN, "3sKhAsKsQsJs9s", "", "nine of spades down", "9s"),
        (HIGH_SPADE_DOWN, "3hKhAsKsQsJs", "9s", "no spade down", ""),
    ],
)
def test_a_hand_is_named_and_its_cards_marked(ranking, hole, board, words, cards):
    assert ranking.describe(value(ranking, hole, board)) == words
    assert cards_text(ranking.best_cards(parse_cards(hole), parse_cards(board))) == cards


@pytest.mark.parametrize(
    ("hole", "rival", "board", "words"),
    [
        ("KhAd", "KdQd", "Ks9c7d4h2c", "pair of kings, ace kicker"),
        ("KdQd", "KhAd", "Ks9c7d4h2c", "pair of kings, queen kicker"),
        ("KhJd", "KdTd", "KsAc7d4h2c", "pair of kings, jack kicker"),
        ("KhAd", "QhQd", "Ks9c7d4h2c", "pair of kings"),
        ("Kh3d", "Kd2d", "KsAcQd9h7c", "pair of kings"),
        ("Jh2c", "9h2d", "AhKh7h4h3c", "flush, ace high, with the jack"),
    ],
)
def test_a_kicker_is_named_only_when_it_decides(hole, rival, board, words):
    assert HIGH.describe(value(HIGH, hole, board), value(HIGH, rival, board)) == words


def test_a_full_house_from_many_cards_takes_a_higher_pair_over_a_second_three():
    assert HIGH.value(parse_cards("AsAh6s6h3s"), parse_cards("Ad3h3d")) == HIGH.value(
        parse_cards("AsAhAd6s6h"), ()
    )


def test_stud_boards_count_pairs_but_not_draws():
    assert value(HIGH, "2c2d3h4h") > value(HIGH, "AhKhQhJh") > value(HIGH, "AhKhQhTh")
    assert value(RAZZ_LOW, "8c7d") > value(RAZZ_LOW, "KcQd") > value(RAZZ_LOW, "AcAd")


def test_ranking_one_hand_does_not_import_numpy():
    script = (
        "import sys; from holdem_tui.poker.rankings import HIGH;"
        "HIGH.value(range(7), ()); print('numpy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"
