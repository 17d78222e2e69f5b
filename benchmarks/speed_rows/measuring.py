"""Timing, and a row of the table."""

import time
from collections.abc import Callable
from statistics import median
from typing import NamedTuple

Work = Callable[[], int]
"""Does some work, and returns how many units that was."""


class Row(NamedTuple):
    measure: str
    ours: str
    against: str
    result: float
    target: float
    is_ceiling: bool = False
    unit: str = "x"

    @property
    def is_met(self) -> bool:
        return self.result <= self.target if self.is_ceiling else self.result >= self.target

    def markdown(self) -> str:
        result = f"{self.result:.{2 if self.result < 10 else 0}f}{self.unit}"
        return f"| {self.measure} | {self.ours} | {self.against} | {result} |"

    def miss(self) -> str:
        side = "over" if self.is_ceiling else "under"
        return f"{self.measure}: {side} {self.target:g}{self.unit}"


def rate(work: Work, seconds: float) -> float:
    """Units for each second of this process's CPU time."""
    units, start = 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        units += work()
    return units / spent


def beside(
    measure: str, ours: Work, peer_name: str, peer: Work, target: float, seconds: float = 0.3
) -> Row:
    """The two take turns, so that a busy spell on the machine slows both. Medians are compared."""
    ours()
    peer()
    turns = [(rate(ours, seconds), rate(peer, seconds)) for _ in range(7)]
    our_rate, their_rate = map(median, zip(*turns, strict=True))
    against = f"{peer_name}, {their_rate:,.0f}/s"
    return Row(measure, f"{our_rate:,.0f}/s", against, our_rate / their_rate, target)
