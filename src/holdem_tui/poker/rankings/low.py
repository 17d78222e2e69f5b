"""The value of one low hand.

In ace-to-five, aces are low, and straights and flushes do not count. In deuce-to-seven, aces are
high and they do. A low's value is a constant less what its five cards would be worth as a high
hand, so that greater is better here too. Only hands of the same length compare.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from holdem_tui.poker.cards import Card, ace_low_order, rank_of
from holdem_tui.poker.rankings import high

WORST = high.packed(high.Category.STRAIGHT_FLUSH, ())
QUALIFIER = 8
DEUCE_WORST = WORST + (1 << high.CATEGORY_SHIFT)
# With aces only high, A-5-4-3-2 is no straight.
WHEELS = {
    high.packed(straight, range(5, 0, -1)): high.packed(instead, (high.ACE_HIGH, 5, 4, 3, 2))
    for straight, instead in (
        (high.Category.STRAIGHT, high.Category.HIGH_CARD),
        (high.Category.STRAIGHT_FLUSH, high.Category.FLUSH),
    )
}


def low_pip(card: Card) -> int:
    """1 for an ace, up to 13 for a king."""
    return rank_of(ace_low_order(card)) + 1


def low_pips_of(value: int) -> list[int]:
    return high.pips_of(WORST - value) if value else []


def razz_value(hole: Sequence[Card], board: Sequence[Card] = ()) -> int:
    return _razz(tuple(sorted(map(low_pip, (*hole, *board)))))


@lru_cache(maxsize=4096)
def _razz(pips: tuple[int, ...]) -> int:
    # A rank is used twice only when every rank has been used once.
    copies = sorted((pips[:index].count(pip), pip) for index, pip in enumerate(pips))
    return WORST - high.by_groups(pip for _, pip in copies[:5]) if pips else 0


def razz_cards(hole: Sequence[Card], board: Sequence[Card] = ()) -> tuple[Card, ...]:
    return high.cards_for(low_pips_of(razz_value(hole, board)), (*hole, *board))


def eight_low_value(hole: Sequence[Card], board: Sequence[Card] = ()) -> int:
    pips = sorted(set(map(low_pip, (*hole, *board))))[:5]
    if len(pips) < 5 or pips[-1] > QUALIFIER:
        return 0
    return WORST - high.packed(high.Category.HIGH_CARD, reversed(pips))


def eight_low_cards(hole: Sequence[Card], board: Sequence[Card] = ()) -> tuple[Card, ...]:
    return high.cards_for(low_pips_of(eight_low_value(hole, board)), (*hole, *board))


def small_cards(cards: Sequence[Card]) -> list[Card]:
    """Those that can be part of an eight-or-better low."""
    return [card for card in cards if low_pip(card) <= QUALIFIER]


def _as_high(five: Sequence[Card]) -> int:
    value = high.high_value(five)
    return WHEELS.get(value, value)


def _lowest_five(cards: Sequence[Card]) -> tuple[Card, ...]:
    return min(combinations(cards, min(5, len(cards))), key=_as_high)


def deuce_value(hole: Sequence[Card], board: Sequence[Card] = ()) -> int:
    return DEUCE_WORST - _as_high(_lowest_five((*hole, *board))) if hole or board else 0


def deuce_cards(hole: Sequence[Card], board: Sequence[Card] = ()) -> tuple[Card, ...]:
    five = _lowest_five((*hole, *board))
    return high.cards_for(high.pips_of(_as_high(five)), five)
