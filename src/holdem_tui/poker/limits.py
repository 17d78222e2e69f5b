"""Betting structures: how little and how much a wager may be."""

from typing import Literal, NamedTuple

from holdem_tui.poker.rulings import Ruling

Betting = Literal["no-limit", "pot-limit", "fixed-limit", "spread-limit"]
# The smallest raise adds the last bet or raise, or else doubles the bet.
RaiseRule = Literal["last-raise", "double"]


class Limits(NamedTuple):
    """The sizes that a bet or raise may have, round by round."""

    betting: Betting
    # The smallest bet in each round, and the largest where the structure has one.
    smallest: tuple[int, ...]
    largest: tuple[int, ...] = ()
    raise_rule: RaiseRule = "last-raise"
    # Raises allowed after the first bet of a round that did not begin heads-up.
    cap: int | None = None

    @property
    def rule(self) -> Ruling:
        """The rule that sets the size of a raise."""
        if self.betting == "spread-limit":
            return Ruling.SPREAD_LIMIT
        if self.betting == "fixed-limit":
            return Ruling.FIXED_OR_POT_LIMIT
        return Ruling.DOUBLE_RAISE if self.raise_rule == "double" else Ruling.MIN_RAISE

    def is_unopened(self, bet: int, round_index: int) -> bool:
        """Whether a wager over `bet` is the round's first bet, as completing a bring-in is."""
        is_completion = self.betting == "fixed-limit" and round_index == 0
        return bet < self.smallest[0] if is_completion else not bet

    def full_raise_over(self, bet: int, last_raise: int, round_index: int) -> int:
        """The smallest total that is a full bet or raise over `bet`."""
        smallest = self.smallest[round_index]
        if self.betting == "fixed-limit":
            return smallest if self.is_unopened(bet, round_index) else bet + smallest
        if self.betting == "spread-limit":
            return bet + min(max(smallest, last_raise), self.largest[round_index])
        return bet + max(smallest, bet if self.raise_rule == "double" else last_raise)

    def most_over(self, bet: int, pot_after_call: int, round_index: int) -> int | None:
        """The largest total over `bet`, or None when only the stack limits it."""
        if self.betting == "no-limit":
            return None
        if self.betting == "pot-limit":
            return bet + pot_after_call
        if self.betting == "fixed-limit":
            # The two sizes differ only where a pair on fourth street allows a double bet.
            extra = self.largest[round_index] - self.smallest[round_index]
            return self.full_raise_over(bet, 0, round_index) + extra
        return bet + self.largest[round_index]


def fixed_limit(small_bet: int, big_bet: int, rounds: int, cap: int = 3) -> Limits:
    """The small bet in the first two rounds, or the first of only two; then the big bet."""
    small = 2 if rounds > 2 else 1
    sizes = (small_bet,) * small + (big_bet,) * (rounds - small)
    return Limits("fixed-limit", sizes, sizes, cap=cap)


def spread_limit(least: int, most: int, last_most: int, rounds: int, cap: int = 3) -> Limits:
    return Limits("spread-limit", (least,) * rounds, (most,) * (rounds - 1) + (last_most,), cap=cap)
