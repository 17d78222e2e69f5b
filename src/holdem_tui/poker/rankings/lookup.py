"""The look-up tables behind batched ranking. Each is built on first use, in milliseconds.

A *rank set* is 13 bits, one for each rank. A *key* counts a hand's ranks in base 5, the seven low
ranks in its first 17 bits and the six high ones in the next 14, so that keys add up. `slots` turns
a key into a position among the 76,155 ways to hold up to seven ranks.
"""

from functools import cache
from itertools import combinations, combinations_with_replacement
from typing import Any

import numpy as np
from numpy.typing import NDArray

from holdem_tui.poker.rankings.high import CATEGORY_SHIFT, Category, packed
from holdem_tui.poker.rankings.low import QUALIFIER, WORST

Ints = NDArray[np.integer[Any]]

MOST_CARDS = 7
FLUSH_SHIFT = 32
RANK_KEYS = np.array([5**rank for rank in range(7)] + [5**rank << 17 for rank in range(6)])
RANK_SETS = np.arange(1 << 13)
STRAIGHTS = np.array([0b1_0000_0000_1111] + [0b11111 << bottom for bottom in range(9)])


def _counts(ranks: int) -> tuple[Ints, Ints]:
    """The keys of up to seven cards among this many ranks, fewest first, and how many each has."""
    sizes = np.zeros(1, np.int8)
    for _ in range(ranks):
        sizes = (np.arange(5, dtype=np.int8)[:, None] + sizes).ravel()
    keys = np.flatnonzero(sizes <= MOST_CARDS)
    keys = keys[np.argsort(sizes[keys], kind="stable")]
    return keys, sizes[keys]


@cache
def _layout() -> tuple[Ints, Ints, list[Ints]]:
    """Where each low key's block starts, each high key's place in a block, and what a slot holds:
    the ranks that it has at least once, twice, three times and four times."""
    (lows, low_sizes), (highs, high_sizes) = _counts(7), _counts(6)
    lengths = np.searchsorted(high_sizes, MOST_CARDS - low_sizes, side="right")
    starts, places = np.zeros(1 << 17, np.int32), np.zeros(1 << 14, np.int32)
    starts[lows] = np.cumsum(lengths) - lengths
    places[highs] = np.arange(len(highs))
    high_of_slot = np.arange(lengths.sum()) - np.repeat(starts[lows], lengths)

    def held(keys: Ints, copies: int) -> Ints:
        ranks: Ints = (keys[:, None] // RANK_KEYS[:7] % 5 >= copies) @ (1 << np.arange(7))
        return ranks.astype(np.int16)

    layers = [
        np.repeat(held(lows, copies), lengths) | held(highs, copies)[high_of_slot] << 7
        for copies in (1, 2, 3, 4)
    ]
    return starts, places, layers


def slots(keys: Ints) -> Ints:
    starts, places, _ = _layout()
    found: Ints = starts.take(keys & 0x1FFFF) + places.take(keys >> 17 & 0x3FFF)
    return found


@cache
def highest(count: int) -> Ints:
    """For each rank set, its `count` highest ranks."""
    kept = RANK_SETS.copy()
    for _ in range(13 - count):
        kept = np.where(np.bitwise_count(kept) > count, kept & kept - 1, kept)
    return kept


@cache
def _lowest(count: int) -> Ints:
    dropped = RANK_SETS.copy()
    for _ in range(count):
        dropped &= dropped - 1
    return RANK_SETS ^ dropped


@cache
def _digits(lowest_pip: int) -> Ints:
    """For each rank set, its five highest ranks as the five digits of a value."""
    digits = np.zeros(1, np.int32)
    for rank in range(13):
        digits = np.concatenate([digits, digits >> 4 | rank + lowest_pip << 16])
    return digits


def _by_groups(layers: list[Ints], lowest_pip: int) -> Ints:
    """`high.by_groups`, for every slot at once."""
    ones, twos, threes, fours = layers
    digits, top = _digits(lowest_pip), highest(1)
    lead = top[np.where(fours, fours, np.where(threes, threes, twos))]
    second = top[np.where(fours, 0, twos & ~lead)]
    first, other = digits[lead] >> 16, digits[second] >> 16
    kickers = digits[ones & ~lead & ~second]
    hands = [
        (fours > 0, Category.FOUR_OF_A_KIND, first * 0x11110 | kickers >> 16),
        ((threes > 0) & (second > 0), Category.FULL_HOUSE, first * 0x11100 | other * 0x11),
        (threes > 0, Category.THREE_OF_A_KIND, first * 0x11100 | kickers >> 12),
        (second > 0, Category.TWO_PAIR, first * 0x11000 | other * 0x110 | kickers >> 16),
        (twos > 0, Category.PAIR, first * 0x11000 | kickers >> 8),
        (ones > 0, Category.HIGH_CARD, kickers),
    ]
    values: Ints = np.select(
        [is_held for is_held, _, _ in hands],
        [cards | int(category) << CATEGORY_SHIFT for _, category, cards in hands],
    )
    return values


@cache
def _straights(category: Category) -> Ints:
    values = np.zeros(len(RANK_SETS), np.int32)
    for top, straight in enumerate(STRAIGHTS, start=5):
        values[RANK_SETS & straight == straight] = packed(category, range(top, top - 5, -1))
    return values


@cache
def flushes() -> Ints:
    """For each rank set, its value when all of one suit; 0 if that is no flush."""
    flush = _digits(2) | packed(Category.FLUSH, ())
    best = np.maximum(flush, _straights(Category.STRAIGHT_FLUSH))
    return np.where(np.bitwise_count(RANK_SETS) >= 5, best, 0)


@cache
def suit_keys() -> Ints:
    """For the ranks held in one suit, their key, with the value of any flush above it."""
    keys: Ints = (RANK_SETS[:, None] >> np.arange(13) & 1) @ RANK_KEYS
    return keys | flushes().astype(np.int64) << FLUSH_SHIFT


@cache
def highs() -> Ints:
    """For each slot, its high value, flushes aside."""
    return high_of_layers(_layout()[2])


def high_of_layers(layers: list[Ints]) -> Ints:
    """From the ranks that are held at least once, twice, three times and four times."""
    values: Ints = np.maximum(_by_groups(layers, 2), _straights(Category.STRAIGHT)[layers[0]])
    return values


def ace_low(rank_sets: Ints) -> Ints:
    return rank_sets << 1 & 0x1FFF | rank_sets >> 12


@cache
def razzes() -> Ints:
    """For each slot, its razz value."""
    return razz_of_layers(_layout()[2])


def razz_of_layers(layers: list[Ints]) -> Ints:
    lowest = np.stack([_lowest(count) for count in range(6)])
    room = np.full(np.shape(layers[0]), 5)
    chosen = []
    for layer in layers:
        chosen.append(lowest[room, ace_low(layer)])
        room -= np.bitwise_count(chosen[-1])
    return np.where(chosen[0], WORST - _by_groups(chosen, 1), 0)


@cache
def eight_lows() -> Ints:
    """For each set of the ranks from ace to eight, its low value."""
    five = _lowest(5)[: 1 << QUALIFIER]
    values = WORST - (_digits(1)[five] | packed(Category.HIGH_CARD, ()))
    return np.where(np.bitwise_count(five) == 5, values, 0)


@cache
def omaha_lows() -> Ints:
    """The low value, by the low ranks in the hand and then by those on the board."""
    sets = np.arange(1 << QUALIFIER)
    best = np.zeros((len(sets), len(sets)), np.int32)
    for first, second in combinations(range(QUALIFIER), 2):
        two = 1 << first | 1 << second
        values = eight_lows()[two | _lowest(3)[sets & ~two]]
        holds = sets & two == two
        best[holds] = np.maximum(best[holds], values)
    return best


@cache
def omaha_highs(board_size: int) -> tuple[Ints, Ints]:
    """Where each board's row starts, by slot; and the rows, flushes aside, by two hole ranks."""
    every_board = list(combinations_with_replacement(range(13), board_size))
    boards = np.array([ranks for ranks in every_board if len(ranks) < 5 or ranks[0] != ranks[4]])
    keys = RANK_KEYS[boards.astype(int)]
    if board_size <= 3:
        twos = (RANK_KEYS[:, None] + RANK_KEYS).ravel()
        # Five of a kind overflows its key, but no deal ever looks that entry up.
        rows = highs()[slots(keys.sum(axis=1)[:, None] + twos)]
    else:
        starts, threes = omaha_highs(3)
        threes = threes.reshape(-1, 169)
        rows = np.zeros((len(boards), 169), np.int32)
        for three in combinations(range(board_size), 3):
            np.maximum(rows, threes[starts[slots(keys[:, three].sum(axis=1))] // 169], out=rows)
    starts = np.zeros(len(highs()), np.int32)
    starts[slots(keys.sum(axis=1))] = 169 * np.arange(len(boards))
    return starts, rows.ravel()
