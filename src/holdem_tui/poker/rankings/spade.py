"""Chicago's second half: the highest spade among a player's down cards, or the lowest.

The ace is high in both, so the best low spade is the deuce.
"""

from collections.abc import Sequence

from holdem_tui.poker.cards import SPADES, Card, rank_of, suit_of

# A low spade's value is this, less what it would be worth as a high one.
LOW_FROM = 16


def _spades(down: Sequence[Card]) -> tuple[Card, ...]:
    return tuple(sorted(card for card in down if suit_of(card) == SPADES))


def high_card(down: Sequence[Card], board: Sequence[Card] = ()) -> tuple[Card, ...]:
    return _spades(down)[-1:]


def low_card(down: Sequence[Card], board: Sequence[Card] = ()) -> tuple[Card, ...]:
    return _spades(down)[:1]


def high_value(down: Sequence[Card], board: Sequence[Card] = ()) -> int:
    """From 2 for the deuce to 14 for the ace."""
    return sum(rank_of(card) + 2 for card in high_card(down))


def low_value(down: Sequence[Card], board: Sequence[Card] = ()) -> int:
    return sum(LOW_FROM - rank_of(card) - 2 for card in low_card(down))
