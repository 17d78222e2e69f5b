"""What advice consists of, in any game."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from holdem_tui.ai.holdem.strategy import RangeStrategy
from holdem_tui.poker.actions import Action
from holdem_tui.poker.equity import Floats

# By the solver, by the all-in equilibrium, or by playing the hand out many times.
Method = Literal["solved", "equilibrium", "simulated"]
# The three ways to play a turn, from the meekest, by the kind of action.
AGGRESSION = {"fold": 0, "check": 1, "call": 1, "bet": 2, "raise": 2}


class Option(NamedTuple):
    """One thing that the seat may do. Each figure is what it gains over folding."""

    action: Action
    method: Method
    # The figure that decides: all that is at stake, as so many of the hand's chips or cents.
    value: float
    chips: float
    # Cents of prize money and bounties, league points, and the chance of qualifying, from 0 to 1.
    # Each is None unless it is at stake.
    money: float | None
    points: float | None
    qualifying: float | None
    # Half the width of the 95% interval for `value`.
    margin: float
    # How far `value` falls short of the best option's, and the margin of that difference.
    cost: float
    cost_margin: float
    # How often the solution takes it with these cards. None where there is no solution.
    frequency: float | None
    # How often a wager takes the pot in this round of betting.
    takes_it: float = 0
    # Whether sound play takes it with these cards.
    is_standard: bool = False

    @property
    def is_mistake(self) -> bool:
        return self.cost > self.cost_margin


class Price(NamedTuple):
    """The share of the pot that the cards can expect at a showdown, and the share a call needs."""

    equity: float
    # The seats whose ranges it is against.
    against: tuple[int, ...]
    # If they all match the bet; 0 when checking is free. The second counts all that is at stake.
    needed: float
    needed_in_all: float
    # Whether a call ends the betting, so that these figures settle it.
    is_last_word: bool


class Advice(NamedTuple):
    # A fold, a check or call, and then wagers from the smallest. Or discards, from the best.
    options: tuple[Option, ...]
    best: Action
    price: Price
    # Whether `value` is the chance of qualifying, and not the night's prizes and points.
    is_for_qualifying: bool
    # In no-limit hold'em: each seat's weight on each of `HOLDINGS`, this seat's included.
    ranges: Mapping[int, Floats]
    # What the seat's whole range does, where there is a solution.
    strategy: RangeStrategy | None
    reason: str = ""
    # How what has been seen of the players changes the answer, if it does.
    read: str = ""
    is_final: bool = True

    @property
    def best_option(self) -> Option:
        return next(option for option in self.options if option.action == self.best)

    @property
    def method(self) -> Method:
        """That of the best option; or, for a fold, of the option that comes nearest to it."""
        return self._telling.method

    @property
    def margin(self) -> float:
        return self._telling.margin

    @property
    def runner_up(self) -> Option | None:
        others = [option for option in self.options if option.action != self.best]
        return max(others, key=lambda option: option.value, default=None)

    def option(self, action: Action) -> Option | None:
        """None for a move that was not valued."""
        is_sized = action.kind in ("bet", "raise", "discard")
        for option in self.options:
            if option.action == action or (option.action.kind == action.kind and not is_sized):
                return option
        return None

    @property
    def _telling(self) -> Option:
        return (self.best.kind == "fold" and self.runner_up) or self.best_option
