"""Rank many hands at once. The values are those of the single-hand functions.

Cards lie along an array's last axis, and the other axes broadcast. A *mask* is a hand as one
integer, 16 bits to a suit: masks join with `|`, and hands that share a card have a non-zero `&`.
"""

from collections.abc import Callable
from functools import cache
from itertools import combinations, permutations, product

import numpy as np

from holdem_tui.poker.cards import DECK, SPADES, rank_of, suit_of
from holdem_tui.poker.rankings import badugi, high, lookup, low, short_deck, spade
from holdem_tui.poker.rankings.hole_cards import splits
from holdem_tui.poker.rankings.lookup import Ints

CARD_MASKS = np.array([1 << 16 * suit_of(card) + rank_of(card) for card in DECK])
HOLDINGS = np.array(list(combinations(DECK, 2)))
"""The 1,326 two-card holdings, the lower card first."""

_SPADE_VALUES = np.array([rank_of(card) + 2 if suit_of(card) == SPADES else 0 for card in DECK])
_LOW_SPADE_VALUES = np.where(_SPADE_VALUES, spade.LOW_FROM - _SPADE_VALUES, 0)


def masks(cards: Ints) -> Ints:
    # Transposed, because joining a few long rows is far quicker than joining many short ones.
    joined: Ints = np.bitwise_or.reduce(CARD_MASKS.take(np.asarray(cards, np.intp).T)).T
    return joined


HOLDING_MASKS = masks(HOLDINGS)


def _suits(hands: Ints) -> Ints:
    """The rank set held in each suit, along a new last axis."""
    return np.asarray(hands, np.int64)[..., None].view(np.uint16)


def _keys(hands: Ints) -> Ints:
    keys: Ints = np.add.reduce(lookup.suit_keys().take(_suits(hands).T)).T
    return keys


def _low_ranks(hands: Ints) -> Ints:
    hands = hands | hands >> 32
    return lookup.ace_low((hands | hands >> 16) & 0x1FFF) & 0xFF


def high_of_masks(hands: Ints) -> Ints:
    keys = _keys(hands)
    values: Ints = np.maximum(lookup.highs().take(lookup.slots(keys)), keys >> lookup.FLUSH_SHIFT)
    return values


def holding_values(boards: Ints) -> Ints:
    """The high value of each of `HOLDINGS` on each board; 0 where they share a card."""
    board = masks(boards)[..., None]
    return np.where(HOLDING_MASKS & board, 0, high_of_masks(HOLDING_MASKS | board))


def _joined(holes: Ints, boards: Ints) -> Ints:
    return masks(holes) if len(boards) == 0 else masks(holes) | masks(boards)


def values(kind: str, hole_cards: tuple[int, ...], holes: Ints, boards: Ints) -> Ints:
    sizes = np.shape(holes)[-1], np.shape(boards)[-1]
    if hole_cards == (2,) and kind in _OMAHA and sizes[0] >= 2:
        return _OMAHA[kind](holes, boards)
    if hole_cards:
        best: Ints = np.zeros((), np.int32)
        for own, shared in splits(hole_cards, *sizes):
            for mine, ours in product(_parts(holes, own), _parts(boards, shared)):
                best = np.maximum(best, _OF_MASKS[kind](mine | ours))
        return best
    if kind == "deuce-to-seven" and sum(sizes) > 5:
        return values(kind, _ANY_NUMBER, holes, boards)
    is_many = sum(sizes) > lookup.MOST_CARDS
    return (_OF_MANY if is_many else _OF_MASKS)[kind](_joined(holes, boards))


def _parts(cards: Ints, size: int) -> list[Ints]:
    """The masks of every way to take this many of the cards."""
    cards = np.asarray(cards, np.intp)
    return [masks(cards[..., list(way)]) for way in combinations(range(cards.shape[-1]), size)]


def _layers(hands: Ints) -> list[Ints]:
    a, b, c, d = (hands >> shift & 0x1FFF for shift in (0, 16, 32, 48))
    twice = a & b | c & d | (a | b) & (c | d)
    return [a | b | c | d, twice, a & b & (c | d) | c & d & (a | b), a & b & c & d]


def _high_of_many(hands: Ints) -> Ints:
    flushes = lookup.flushes().take(_suits(hands)).max(axis=-1)
    best: Ints = np.maximum(lookup.high_of_layers(_layers(hands)), flushes)
    return best


def _razz(hands: Ints) -> Ints:
    return lookup.razzes().take(lookup.slots(_keys(hands)))


def _eight_low(hands: Ints) -> Ints:
    return lookup.eight_lows().take(_low_ranks(hands))


def _deuce(hands: Ints) -> Ints:
    as_high = high_of_masks(hands)
    for wheel, instead in low.WHEELS.items():
        as_high = np.where(as_high == wheel, instead, as_high)
    return low.DEUCE_WORST - as_high


def _badugi(hands: Ints) -> Ints:
    """Each suit gives its lowest rank not yet taken. Some order of suits gives the best hand."""
    suits = [lookup.ace_low(hands >> shift & 0x1FFF) for shift in (0, 16, 32, 48)]
    best: Ints = np.zeros(np.shape(hands), np.int64)
    for order in permutations(suits):
        taken = np.zeros_like(best)
        for suit in order:
            left = suit & ~taken
            taken = taken | left & -left
        size = np.bitwise_count(taken).astype(np.int64)
        best = np.maximum(best, size << badugi.RANK_BITS | taken ^ badugi.EVERY_RANK)
    return best


def _short_deck(hands: Ints) -> Ints:
    def promoted(values: Ints) -> Ints:
        is_promoted = np.isin(values >> high.CATEGORY_SHIFT, short_deck.PROMOTED)
        return np.where(is_promoted, values | short_deck.PROMOTION, values)

    suits, lowest = _suits(hands), sum(1 << rank for rank in short_deck.LOWEST_RANKS)
    straight, straight_flush = (
        high.packed(category, short_deck.LOWEST_STRAIGHT)
        for category in (high.Category.STRAIGHT, high.Category.STRAIGHT_FLUSH)
    )
    layers = _layers(hands)
    mixed = np.maximum(lookup.high_of_layers(layers), (layers[0] & lowest == lowest) * straight)
    suited = np.maximum(lookup.flushes().take(suits), (suits & lowest == lowest) * straight_flush)
    best: Ints = np.maximum(promoted(mixed), promoted(suited.max(axis=-1)))
    return best


def omaha_low(holes: Ints, boards: Ints) -> Ints:
    return lookup.omaha_lows().take(_low_ranks(masks(holes)) << 8 | _low_ranks(masks(boards)))


def spade_values(kind: str, down: tuple[int, ...], holes: Ints, boards: Ints) -> Ints:
    holes = np.asarray(holes, np.intp)
    by_card = _SPADE_VALUES if kind == "high-spade" else _LOW_SPADE_VALUES
    best: Ints = np.zeros(np.broadcast_shapes(holes.shape[:-1], np.shape(boards)[:-1]), np.int64)
    for index in down:
        if index < holes.shape[-1]:
            best = np.maximum(best, by_card.take(holes[..., index]))
    return best


def omaha_high(holes: Ints, boards: Ints) -> Ints:
    holes, board = np.asarray(holes, np.intp), masks(boards)
    starts, rows = lookup.omaha_highs(np.shape(boards)[-1])
    start = starts.take(lookup.slots(_keys(board)))
    ranks = holes >> 2
    best = _omaha_flushes(masks(holes), board)
    for first, second in combinations(range(holes.shape[-1]), 2):
        best = np.maximum(best, rows.take(start + (13 * ranks[..., first] + ranks[..., second])))
    return best


@cache
def _three_suited() -> Ints:
    return np.where(np.bitwise_count(lookup.RANK_SETS) >= 3, 0x1FFF, 0).astype(np.uint16)


def _omaha_flushes(hole: Ints, board: Ints) -> Ints:
    flush_suit = _three_suited().take(_suits(board)).view(np.int64)[..., 0]
    suited = np.asarray(hole & flush_suit)
    values = np.zeros(suited.shape, np.int32)
    has_flush = np.bitwise_count(suited) >= 2
    if has_flush.any():
        # Only one suit is left in each mask, and the remainder moves it to the lowest 16 bits.
        mine = suited[has_flush] % 0xFFFF
        shared = np.broadcast_to(board & flush_suit, suited.shape)[has_flush] % 0xFFFF
        best = lookup.flushes()[lookup.highest(2)[mine] | lookup.highest(3)[shared]]
        straights = lookup.STRAIGHTS[:, None]
        is_held = (mine | shared) & straights == straights
        is_held &= np.bitwise_count(mine & straights) == 2
        values[has_flush] = np.maximum(best, (is_held * lookup.flushes()[straights]).max(axis=0))
    return values


_ANY_NUMBER = tuple(range(6))
_OMAHA = {"high": omaha_high, "eight-or-better": omaha_low}
_OF_MASKS: dict[str, Callable[[Ints], Ints]] = {
    "high": high_of_masks,
    "ace-to-five": _razz,
    "eight-or-better": _eight_low,
    "deuce-to-seven": _deuce,
    "badugi": _badugi,
    "short-deck": _short_deck,
}
# For more cards than the look-up tables have slots for.
_OF_MANY = _OF_MASKS | {
    "high": _high_of_many,
    "ace-to-five": lambda hands: lookup.razz_of_layers(_layers(hands)),
}
