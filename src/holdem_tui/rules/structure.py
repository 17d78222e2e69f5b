"""What a ruleset's tables come to: the blinds, chips and breaks at any level."""

import math
from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple, TypeVar

from holdem_tui.rules.schema import Ruleset
from holdem_tui.rules.tournament_settings import Break

T = TypeVar("T")

# The highest level that a game may start at, where the blinds never stop rising.
HIGHEST_LEVEL = 200

_PATTERN = (1, 2, 3, 5)
_USUAL_ANTE_PERCENT = {"everyone": 10, "big-blind": 100}


class Blinds(NamedTuple):
    small: int
    big: int
    ante: int = 0


def round_up(amount: int | Fraction, chip: int) -> int:
    return -(-amount // chip) * chip


def row_for(rows: Mapping[int, T], entrants: int) -> T | None:
    """In a table keyed "from this many entrants up", the row that applies."""
    start = max((start for start in rows if start <= entrants), default=None)
    return None if start is None else rows[start]


def last_level(rules: Ruleset, entrants: int) -> int | None:
    """The level at which the blinds stop rising, if they do."""
    cap = row_for(rules.blind_cap, entrants)
    if rules.after_last_level == "stay":
        return min(cap or len(rules.levels), len(rules.levels))
    return cap


def highest_level(rules: Ruleset, entrants: int) -> int:
    """The highest that a game may start at, or be put to."""
    return 1 if rules.is_cash else last_level(rules, entrants) or HIGHEST_LEVEL


def break_after(rules: Ruleset, level: int) -> Break | None:
    return next((pause for pause in rules.breaks if pause.after_level == level), None)


def chips_in_play(rules: Ruleset, level: int) -> list[int]:
    """The chips that no break before this level has taken out, smallest first."""
    out = {chip for pause in rules.breaks if pause.after_level < level for chip in pause.chips_out}
    return sorted(set(rules.chips) - out)


def smallest_chip(rules: Ruleset, level: int = 1) -> int:
    return rules.stakes.chip if rules.is_cash else chips_in_play(rules, level)[0]


def blinds_at(rules: Ruleset, level: int) -> Blinds:
    """The blinds of a level, counted from 1. Caps are the clock's business."""
    if rules.is_cash:
        return Blinds(rules.stakes.small_blind, rules.stakes.big_blind)
    printed = rules.levels[min(level, len(rules.levels)) - 1]
    small, big, ante = printed.small_blind, printed.big_blind, printed.ante
    if rules.after_last_level == "1-2-3-5" and level > len(rules.levels):
        for _ in range(level - len(rules.levels)):
            small = _next_in_pattern(small)
        small = round_up(small, smallest_chip(rules, level))
        big = 2 * small
        if ante:
            ante = round_up(Fraction(ante * big, printed.big_blind), smallest_chip(rules, level))
    antes = rules.antes
    if antes.paid_by == "nobody" or level < antes.from_level:
        return Blinds(small, big)
    if ante is None:
        percent = _USUAL_ANTE_PERCENT[antes.paid_by] if antes.percent is None else antes.percent
        ante = round_up(big * Fraction(str(percent)) / 100, smallest_chip(rules, level))
    return Blinds(small, big, ante)


def killed(rules: Ruleset, amount: int) -> int:
    """A cash amount in a kill pot. A part kill rounds up to a chip."""
    return round_up(math.ceil(amount * Fraction(str(rules.kill.multiplier))), rules.stakes.chip)


def _next_in_pattern(small_blind: int) -> int:
    power: int = 10 ** (len(str(small_blind)) - 1)
    return next(step * power for step in (*_PATTERN, 10) if step * power > small_blind)
