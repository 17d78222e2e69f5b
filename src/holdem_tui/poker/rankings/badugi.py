"""The value of a badugi hand: up to four cards, no two alike in rank or suit, with aces low.

More cards beat fewer. Between hands of one size, the lower wins, from the highest card down.
"""

from collections.abc import Sequence
from itertools import combinations

from holdem_tui.poker.cards import Card, suit_of
from holdem_tui.poker.rankings.low import low_pip

SIZE = 4
# Below the size, a value has a bit for each rank that the hand lacks.
RANK_BITS = 13
EVERY_RANK = (1 << RANK_BITS) - 1


def _value(cards: Sequence[Card]) -> int:
    pips = set(map(low_pip, cards))
    if not len(cards) == len(pips) == len(set(map(suit_of, cards))):
        return 0
    return len(cards) << RANK_BITS | EVERY_RANK ^ sum(1 << pip - 1 for pip in pips)


def cards(hole: Sequence[Card], board: Sequence[Card] = ()) -> tuple[Card, ...]:
    every = sorted((*hole, *board), key=low_pip, reverse=True)
    ways = (way for size in range(1, SIZE + 1) for way in combinations(every, size))
    return max(ways, key=_value, default=())


def value(hole: Sequence[Card], board: Sequence[Card] = ()) -> int:
    return _value(cards(hole, board)) if hole or board else 0


def pips_of(hand_value: int) -> list[int]:
    """From the highest down; an ace is 1."""
    return [pip for pip in range(RANK_BITS, 0, -1) if not hand_value >> pip - 1 & 1]
