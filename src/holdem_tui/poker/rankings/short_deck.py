"""The value of a hand from the 36 cards that run from six to ace.

A flush beats a full house, and A-6-7-8-9 is the lowest straight. A value is that of the high hand,
with one more bit for a flush and for all that still beats one.
"""

from collections.abc import Sequence

from holdem_tui.poker.cards import DECK, Card, rank_of, suit_of
from holdem_tui.poker.rankings import high
from holdem_tui.poker.rankings.high import Category

REMOVED = DECK[:16]
PROMOTION = 1 << high.CATEGORY_SHIFT + 4
PROMOTED = (Category.FLUSH, Category.FOUR_OF_A_KIND, Category.STRAIGHT_FLUSH)
LOWEST_STRAIGHT = (9, 8, 7, 6, high.ACE_LOW)
LOWEST_RANKS = frozenset((pip - 2) % 13 for pip in LOWEST_STRAIGHT)


def _promoted(value: int) -> int:
    return value | PROMOTION * (high.category_of(value) in PROMOTED)


def _value(cards: Sequence[Card]) -> int:
    """It would take a full house over a flush, so each suit is also tried alone."""
    value = _promoted(high.high_value(cards))
    if not LOWEST_RANKS.issubset(map(rank_of, cards)):
        return value
    is_suited = len(set(map(suit_of, cards))) == 1
    category = Category.STRAIGHT_FLUSH if is_suited else Category.STRAIGHT
    return max(value, _promoted(high.packed(category, LOWEST_STRAIGHT)))


def _best_set(cards: Sequence[Card]) -> Sequence[Card]:
    suits = ([card for card in cards if suit_of(card) == suit] for suit in range(4))
    return max([*suits, cards], key=_value)


def value(hole: Sequence[Card], board: Sequence[Card] = ()) -> int:
    return _value(_best_set((*hole, *board)))


def cards(hole: Sequence[Card], board: Sequence[Card] = ()) -> tuple[Card, ...]:
    best = _best_set((*hole, *board))
    return high.cards_for(high.pips_of(_value(best)), best)
