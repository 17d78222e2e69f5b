"""What is measured: a module for each kind of run, and here the terms that they share.

Reports and JSON are made from a kind's `MeasureSet`, so a new measure needs only a `Measure` there
and a value in the `RunResult`.
"""

from collections import Counter, defaultdict
from dataclasses import KW_ONLY, dataclass, field
from typing import Literal, NamedTuple

# A share runs from 0 to 1. "often" is a share too, but one that is only 0 or 1 in a single run.
Unit = Literal["minutes", "cents", "share", "often", "number", "whole"]

# Ways to say that a measure fell, and that it rose.
HOW_MANY, ODDS = ("fewer", "more"), ("rarer", "likelier")


@dataclass(frozen=True)
class Measure:
    """One number a run. `key` is its name in JSON."""

    key: str
    label: str
    unit: Unit
    _: KW_ONLY
    # Left out of a report when it is always zero, as money is in a free league.
    is_optional: bool = False
    # How to say that it fell, and that it rose.
    changes: tuple[str, str] = ("lower", "higher")
    # It can be below zero.
    is_signed: bool = False
    # An average over hands, which a shortened sitting can estimate too.
    is_per_hand: bool = False


class Distribution(NamedTuple):
    """Values that are counted over all runs, and shown as a histogram."""

    key: str
    title: str
    unit: Unit


class Breakdown(NamedTuple):
    """A table. Each cell is an average over all that was added to it, in any run."""

    key: str
    title: str
    # What a row is; its name in JSON too.
    row: str
    columns: tuple[Measure, ...]
    note: str = ""
    # Columns that are totals for a run, so a run that adds nothing counts as a zero.
    per_run: tuple[str, ...] = ()
    # Rows in the order to show them. Others follow, sorted.
    order: tuple[str, ...] = ()
    # The column that is worth drawing as a line.
    curve: str = ""


class MeasureSet(NamedTuple):
    """Everything that is measured in one kind of run."""

    measures: tuple[Measure, ...]
    distributions: tuple[Distribution, ...]
    breakdowns: tuple[Breakdown, ...]
    note: str = ""


Row = int | str
# A breakdown's key, a row and a column's key.
CellKey = tuple[str, Row, str]


@dataclass
class Totals:
    """What adds up across runs. It is as large as its range of values, however many runs."""

    hands: int = 0
    counts: defaultdict[str, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))
    sums: defaultdict[CellKey, float] = field(default_factory=lambda: defaultdict(float))
    samples: Counter[CellKey] = field(default_factory=Counter)
    # How often each plug-in seat went wrong, and the first way in which it did.
    faults: Counter[str] = field(default_factory=Counter)
    first_faults: dict[str, str] = field(default_factory=dict)

    def count(self, distribution: str, value: float) -> None:
        """Only four significant digits are kept, which bounds how many can differ."""
        step = 10 ** max(len(str(int(abs(value)))) - 4, 0)
        self.counts[distribution][int(value // step * step)] += 1

    def add(self, breakdown: str, row: Row, **columns: float) -> None:
        for column, value in columns.items():
            self.sums[breakdown, row, column] += value
            self.samples[breakdown, row, column] += 1

    def fault(self, name: str, problem: str) -> None:
        self.faults[name] += 1
        self.first_faults.setdefault(name, problem)

    def merge(self, other: "Totals") -> None:
        self.hands += other.hands
        for distribution, counts in other.counts.items():
            self.counts[distribution].update(counts)
        for key, total in other.sums.items():
            self.sums[key] += total
        self.samples.update(other.samples)
        self.faults.update(other.faults)
        self.first_faults = other.first_faults | self.first_faults


class RunResult(NamedTuple):
    """A measure that a run had no occasion for, such as a kill pot's size, is left out."""

    values: dict[str, float]
    totals: Totals
