"""What a host knows of the evening, read from the way that they would type it."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from holdem_tui.errors import HoldemError
from holdem_tui.rules.validation.problems import quoted

_DAY, _HALF_DAY = 24 * 60, 12 * 60
_SHORTEST, _LONGEST = 30, 16 * 60
_MOST_COLOURS = 10
_TIME = re.compile(r"(\d{1,2})(?:[:.h]?([0-5]\d))? ?(?:([ap])\.?m?\.?)?", re.ASCII)
_NAMED_TIMES = {"noon": "12pm", "midnight": "12am"}
_VALUE = r"\$?(\d{1,3}(?:,\d{3}){1,2}|\d{1,9})(k?)s? ?[=:] ?"
# In 25=200,100=150, the comma marks no thousands.
_COUNT = r"(\d{1,3},\d{3}(?!\d|(?:k|,\d{3})?s? ?[=:])|\d{1,7})(?:[ ,;]+|$)"
_COLOUR = re.compile(_VALUE + _COUNT, re.ASCII)


class Evening(NamedTuple):
    """`case` has how many chips there are of each value. Empty: the ruleset's own, with no end."""

    players: int
    # Minutes after midnight, and minutes from then until the night must be over.
    start: int
    minutes: int
    case: Mapping[int, int] = {}
    level_minutes: int | None = None

    def time_at(self, minutes: float) -> str:
        """On the wall clock, so long after the start: `10:45`."""
        hours, past = divmod((self.start + round(minutes)) % _HALF_DAY, 60)
        return f"{hours or 12}:{past:02}"


def read_times(start: str, over_by: str) -> tuple[int, int]:
    """The start, and the minutes from it. A time with no am or pm is the next that reads so.

    >>> read_times("7:30", "11")[1], read_times("19:00", "1")[1], read_times("10am", "11pm")[1]
    (210, 360, 780)
    """
    (first, is_sure), (last, is_sure_too) = _time(start), _time(over_by)
    minutes = (last - first) % (_DAY if is_sure and is_sure_too else _HALF_DAY)
    if not _SHORTEST <= minutes <= _LONGEST:
        raise HoldemError(
            f"From {start.strip()} to {over_by.strip()} is {minutes // 60}h{minutes % 60:02}. "
            f"A night lasts from {_SHORTEST} minutes to {_LONGEST // 60} hours."
        )
    return first, minutes


def _time(text: str) -> tuple[int, bool]:
    """Minutes after midnight, and whether it is sure which half of the day they are in."""
    typed = text.strip().lower()
    found = _TIME.fullmatch(_NAMED_TIMES.get(typed, typed))
    if not found or int(found[1]) > (12 if found[3] else 24):
        raise HoldemError(f"{quoted(text)} is no time of day. Type 11, 10:30pm or 22:30.")
    hour = int(found[1]) % 12 + 12 * (found[3] == "p") if found[3] else int(found[1])
    return 60 * hour + int(found[2] or 0), bool(found[3]) or not 1 <= hour <= 12


def read_case(text: str) -> dict[int, int]:
    """Each value of chip, the smallest first, with how many of it there are.

    >>> read_case("100=150,25=200, 1,000: 50")
    {25: 200, 100: 150, 1000: 50}
    """
    typed, at, case = text.strip().lower(), 0, dict[int, int]()
    while at < len(typed):
        if not (found := _COLOUR.match(typed, at)):
            raise HoldemError(
                f"{quoted(typed[at:])} is no chip. Give each value and how many there are, "
                "as in 25=150, 100=150, 500=50."
            )
        value = int(found[1].replace(",", "")) * (1000 if found[2] else 1)
        if value in case or not value:
            raise HoldemError(
                f"The {value:,}s are given twice." if value else "No chip is worth 0."
            )
        case[value], at = int(found[3].replace(",", "")), found.end()
    if len(case) > _MOST_COLOURS:
        raise HoldemError(f"A case has at most {_MOST_COLOURS} values of chip.")
    if case and not any(case.values()):
        raise HoldemError("There are no chips in that case.")
    return {value: count for value, count in sorted(case.items()) if count}


def case_text(case: Mapping[int, int]) -> str:
    """As `read_case` reads it."""
    return " ".join(f"{value}={count}" for value, count in case.items())
