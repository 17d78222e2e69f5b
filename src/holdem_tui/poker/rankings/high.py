"""The value of one high hand.

A value is six hexadecimal digits: the category, then the five cards that play, in reading order,
each as its rank plus 2. So 0x3CC88E is two pair, queens and eights, with an ace, and values compare
as hands do. A hand of fewer than five cards ends in zeros.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import IntEnum

from holdem_tui.poker.cards import DECK, Card, rank_of, suit_of

ACE_LOW, ACE_HIGH = 1, 14
CATEGORY_SHIFT = 20
# Up to this many cards, a flush leaves no room for a better hand of another kind.
FEW_CARDS = 7


class Category(IntEnum):
    NOTHING = 0
    HIGH_CARD = 1
    PAIR = 2
    TWO_PAIR = 3
    THREE_OF_A_KIND = 4
    STRAIGHT = 5
    FLUSH = 6
    FULL_HOUSE = 7
    FOUR_OF_A_KIND = 8
    STRAIGHT_FLUSH = 9


def category_of(value: int) -> Category:
    return Category(value >> CATEGORY_SHIFT & 15)


def pips_of(value: int) -> list[int]:
    """The cards of a value, in reading order, from 1 (a low ace) to 14 (a high one)."""
    return [pip for shift in (16, 12, 8, 4, 0) if (pip := value >> shift & 15)]


def packed(category: Category, pips: Iterable[int]) -> int:
    value = int(category)
    for pip in [*pips, 0, 0, 0, 0, 0][:5]:
        value = value << 4 | pip
    return value


def by_groups(pips: Iterable[int]) -> int:
    """The best hand in these ranks when straights and flushes do not count."""
    groups = sorted(((count, pip) for pip, count in Counter(pips).items()), reverse=True)
    if not groups:
        return 0
    (size, first), (next_size, second) = [*groups, (0, 0)][:2]
    if size == 3 and next_size >= 2:
        return packed(Category.FULL_HOUSE, [first] * 3 + [second] * 2)
    if size == 2 and next_size == 2:
        category, made = Category.TWO_PAIR, [first] * 2 + [second] * 2
    else:
        category, made = _OF_A_KIND[size], [first] * size
    kickers = sorted((pip for _, pip in groups if pip not in made), reverse=True)
    return packed(category, made + kickers)


_OF_A_KIND = {
    1: Category.HIGH_CARD,
    2: Category.PAIR,
    3: Category.THREE_OF_A_KIND,
    4: Category.FOUR_OF_A_KIND,
}


def _straight(category: Category, pips: Iterable[int]) -> int:
    held = sum(1 << pip for pip in set(pips))
    held |= held >> ACE_HIGH << ACE_LOW
    bottoms = held & held >> 1 & held >> 2 & held >> 3 & held >> 4
    top = bottoms.bit_length() + 3
    return packed(category, range(top, top - 5, -1)) if bottoms else 0


# Adding up a hand's keys counts its ranks (three bits each) and, below them, its suits (four bits
# each). A suit's count starts at 3, so that its top bit says "five or more".
_KEYS = tuple(1 << 16 + 3 * rank_of(card) | 1 << 4 * suit_of(card) for card in DECK)
_NO_CARDS, _FLUSH_BITS = 0x3333, 0x8888

# Filled as hands turn up, so nothing is built at start-up. Seven cards have 76,155 sets of ranks.
_BY_RANKS: dict[int, int] = {}


def high_value(hole: Sequence[Card], board: Sequence[Card] = ()) -> int:
    """The best five of up to twelve cards."""
    key = _NO_CARDS
    for card in hole:
        key += _KEYS[card]
    for card in board:
        key += _KEYS[card]
    if key & _FLUSH_BITS:
        if len(hole) + len(board) > FEW_CARDS:
            cards = (*hole, *board)
            return max(_by_ranks(cards), *(_in_suit(cards, suit) for suit in range(4)))
        suit = (key & _FLUSH_BITS).bit_length() // 4 - 1
        return _in_suit((*hole, *board), suit)
    try:
        return _BY_RANKS[key >> 16]
    except KeyError:
        value = _BY_RANKS[key >> 16] = _by_ranks((*hole, *board))
        return value


def _by_ranks(cards: Sequence[Card]) -> int:
    pips = [rank_of(card) + 2 for card in cards]
    return max(by_groups(pips), _straight(Category.STRAIGHT, pips))


def _in_suit(cards: Sequence[Card], suit: int) -> int:
    pips = [rank_of(card) + 2 for card in cards if suit_of(card) == suit]
    if len(pips) < 5:
        return 0
    straight_flush = _straight(Category.STRAIGHT_FLUSH, pips)
    return straight_flush or packed(Category.FLUSH, sorted(pips, reverse=True))


def high_cards(hole: Sequence[Card], board: Sequence[Card] = ()) -> tuple[Card, ...]:
    value = high_value(hole, board)
    cards = [*hole, *board]
    if category_of(value) in (Category.FLUSH, Category.STRAIGHT_FLUSH):
        suit = next(suit for suit in range(4) if _in_suit(cards, suit) == value)
        cards = [card for card in cards if suit_of(card) == suit]
    return cards_for(pips_of(value), cards)


def cards_for(pips: Iterable[int], cards: Iterable[Card]) -> tuple[Card, ...]:
    """One card for each pip, the earliest that fits."""
    left = list(cards)
    chosen = []
    for pip in pips:
        chosen.append(next(card for card in left if rank_of(card) == (pip - 2) % 13))
        left.remove(chosen[-1])
    return tuple(chosen)
