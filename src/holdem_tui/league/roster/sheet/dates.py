"""Dates, as they head a week's column. Only their order matters."""

import re
from collections.abc import Sequence
from itertools import pairwise

_EARLY_MONTHS = "jan(?:uary)? feb(?:ruary)? mar(?:ch)? apr(?:il)? may june? july? aug(?:ust)?"
_MONTHS = f"{_EARLY_MONTHS} sep(?:t|tember)? oct(?:ober)? nov(?:ember)? dec(?:ember)?".split()
MONTH = f"(?:{'|'.join(_MONTHS)})"
_DAY = r"[0-3]?\d(?:st|nd|rd|th)?"
DATE = re.compile(
    r"(?<![\w/])(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? )?(?:"
    r"\d{4}[-/.]\d\d?[-/.]\d\d?(?:[ t]\d\d:\d\d[:\d]*z?)?"
    r"|[0-3]?\d[-/.][0-3]?\d(?:[-/.](?:\d{4}|\d\d)?)?(?: \d?\d:\d\d[:\d]*)?"
    rf"|{_DAY}[-. ]*{MONTH}\.?(?:[-, ]+(?:\d{{4}}|\d\d))?"
    rf"|{MONTH}[-. ']*(?:\d{{4}}|{_DAY}(?:,? \d{{4}})?)"
    r")(?![\w/])",
    re.I,
)


def is_date(text: str) -> bool:
    return bool(DATE.fullmatch(text))


def in_order(dates: Sequence[str]) -> list[int]:
    """The indexes from the earliest on. Without years, they run as listed or the other way."""
    listed = list(range(len(dates)))
    readings = [[_key(text, is_day_first=way) for text in dates] for way in (False, True)]
    readings = [keys for keys in readings if all(1 <= month <= 12 for _, month, _ in keys)]
    rises = [sum(a < b for a, b in pairwise(keys)) for keys in readings]
    falls = [sum(a > b for a, b in pairwise(keys)) for keys in readings]
    if readings and readings[0] == readings[-1] and all(year for year, _, _ in readings[0]):
        return sorted(listed, key=readings[0].__getitem__)
    return listed[::-1] if max(falls, default=0) > max(rises, default=0) else listed


def _key(text: str, *, is_day_first: bool) -> tuple[int, int, int]:
    """Year, month and day, with 0 for what is not given."""
    parts = [int(digits) for digits in re.findall(r"\d+", text)[:3]] + [0] * 3
    if named := [n for n, name in enumerate(_MONTHS, 1) if re.search(name, text, re.I)]:
        day, year = (0, parts[0]) if parts[0] > 31 else parts[:2]
        return year, named[0], day
    if parts[0] > 31:
        return parts[0], parts[1], parts[2]
    return (parts[2], parts[1], parts[0]) if is_day_first else (parts[2], parts[0], parts[1])
