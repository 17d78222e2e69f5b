"""The value of one high hand.

A value is six hexadecimal digits: the category, then the five cards that play, in reading order,
each as its rank plus 2. So 0x3CC88E is two pair, queens and eights, with an ace, and values compare
as hands do. A hand of fewer than five cards ends in zeros.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import cache

from holdem_tui.poker.cards import DECK, Card, rank_of, suit_of

ACE_LOW, ACE_HIGH = 1, 14
CATEGORY_SHIFT = 20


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


# A *set* of pips has a bit for each, and a hand has a set for each suit, 16 bits apart.
_BITS = tuple(1 << 16 * suit_of(card) + rank_of(card) + 2 for card in DECK)
_HIGH_CARD, _PAIR, _TWO_PAIR, _TRIPS, _STRAIGHT, _FLUSH, _FULL_HOUSE, _QUADS, _STRAIGHT_FLUSH = (
    category << CATEGORY_SHIFT for category in Category if category
)


def high_value(hole: Sequence[Card], board: Sequence[Card] = ()) -> int:
    """The best five of any number of cards."""
    hand = 0
    for card in hole:
        hand |= _BITS[card]
    for card in board:
        hand |= _BITS[card]
    a, b, c, d = hand & 0xFFFF, hand >> 16 & 0xFFFF, hand >> 32 & 0xFFFF, hand >> 48
    red, black = b | c, a | d
    both_red, both_black = b & c, a & d
    value = _by_layers(
        red | black,
        both_red | both_black | red & black,
        both_red & black | both_black & red,
        both_red & both_black,
    )
    if value < _STRAIGHT and (straight := _straight(red | black)):
        value = _STRAIGHT | straight
    if a.bit_count() < 5 and b.bit_count() < 5 and c.bit_count() < 5 and d.bit_count() < 5:
        return value
    return max(value, *[_suited(suit) for suit in (a, b, c, d) if suit.bit_count() >= 5])


def by_groups(pips: Iterable[int]) -> int:
    """The best hand in these ranks when straights and flushes do not count."""
    counts = Counter(pips)
    return _by_layers(*(sum(1 << pip for pip in counts if counts[pip] > n) for n in range(4)))


def _by_layers(once: int, twice: int, thrice: int, all_four: int) -> int:
    """From the sets of pips that are held at least so many times."""
    if not twice:
        return _HIGH_CARD | _highest(once) if once else 0
    first = (all_four or thrice or twice).bit_length() - 1
    once, twice = once ^ 1 << first, twice ^ 1 << first
    if all_four:
        return _QUADS | first * 0x11110 | _highest(once) >> 16
    if not twice:
        if thrice:
            return _TRIPS | first * 0x11100 | _highest(once) >> 12
        return _PAIR | first * 0x11000 | _highest(once) >> 8
    second = twice.bit_length() - 1
    if thrice:
        return _FULL_HOUSE | first * 0x11100 | second * 0x11
    return _TWO_PAIR | first * 0x11000 | second * 0x110 | _highest(once ^ 1 << second) >> 16


@cache
def _highest(pips: int) -> int:
    """The five highest of a set, as the digits of a value."""
    if not pips:
        return 0
    top = pips.bit_length() - 1
    return top << 16 | _highest(pips ^ 1 << top) >> 4


@cache
def _straight(pips: int) -> int:
    """The digits of the highest straight in a set, or 0."""
    pips |= pips >> ACE_HIGH << ACE_LOW
    bottoms = pips & pips >> 1 & pips >> 2 & pips >> 3 & pips >> 4
    return _highest(0b11111 << bottoms.bit_length() - 1) if bottoms else 0


def _suited(pips: int) -> int:
    """The best hand in five or more cards of one suit."""
    straight = _straight(pips)
    return _STRAIGHT_FLUSH | straight if straight else _FLUSH | _highest(pips)


def high_cards(hole: Sequence[Card], board: Sequence[Card] = ()) -> tuple[Card, ...]:
    value = high_value(hole, board)
    cards = [*hole, *board]
    if category_of(value) in (Category.FLUSH, Category.STRAIGHT_FLUSH):
        suits = ([card for card in cards if suit_of(card) == suit] for suit in range(4))
        cards = next(suited for suited in suits if high_value(suited) == value)
    return cards_for(pips_of(value), cards)


def cards_for(pips: Iterable[int], cards: Iterable[Card]) -> tuple[Card, ...]:
    """One card for each pip, the earliest that fits."""
    left = list(cards)
    chosen = []
    for pip in pips:
        chosen.append(next(card for card in left if rank_of(card) == (pip - 2) % 13))
        left.remove(chosen[-1])
    return tuple(chosen)
