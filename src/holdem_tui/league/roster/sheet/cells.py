"""What one cell holds: a number, a finishing place, a mark for a night missed, or a name."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from holdem_tui.league.roster.sheet.dates import is_date
from holdem_tui.rules.points import tidy

_MISSED = re.compile(
    r"[-–—_./\\x×✗✘•·*?]*|#?n/?a|null|none|nil|nan|dn[psa]|did not (play|attend)|a|abs(ent)?\.?"
    r"|no[ -]?show|n/?s|np|out|away|missed|bye|off|no|sick|tb[ad]|cancell?ed",
    re.I,
)
_ERROR = re.compile(r"#(N/A|[\w/]+[!?])")
_MONEY = re.compile(r"[$€£¥]|\b(usd|eur|gbp)\b", re.I)
_UNIT = re.compile(r"(?<=[\d ½])(p|pt|pts|pnts|points?|pkt|punkte|puntos)\.?$", re.I)
# A dropped week is often in brackets, and a win starred.
_DRESSING = " *†'\"=()[]★🏆"
_GROUPED = r"[1-9]\d{0,2}(?:%s\d{3})+"
_ORDINAL = r"(?:T-?|=)?([1-9]\d{0,2}) ?(?:st|nd|rd|th|[º°ª])=?"
_PLACE = re.compile(rf"{_ORDINAL}(?: place)?|(?:T-?|#)([1-9]\d{{0,2}})|([1-9]\d{{0,2}})[=T]", re.I)
_MEDALS = {"🥇": 1, "🥈": 2, "🥉": 3, "winner": 1, "first": 1, "second": 2, "third": 3}
_MOST = 10**9
# How far a figure that is shown to one decimal may be from its true value.
ROUNDING = 0.051


class Result(NamedTuple):
    """Either may be missing."""

    number: float | None
    place: int | None


def is_missed(text: str) -> bool:
    """Empty, or a mark such as DNP."""
    return bool(_MISSED.fullmatch(text))


def is_error(text: str) -> bool:
    """What a formula shows when it fails, such as #REF!."""
    return bool(_ERROR.fullmatch(text))


def is_money(text: str) -> bool:
    return bool(_MONEY.search(text))


@lru_cache(maxsize=4096)
def number(text: str, decimal: str = ".") -> float | None:
    """An int where it is whole. `decimal` matters only to the likes of 1.250 and 1,250.

    >>> [number(text) for text in ("60 points", "(3)", "31,5", "1,250", "1.250,5", "7½", "Al")]
    [60, 3, 31.5, 1250, 1250.5, 7.5, None]
    """
    if len(text) > 40:
        return None
    text = text if "½" in text else unicodedata.normalize("NFKC", text)
    bare = _UNIT.sub("", _MONEY.sub("", text).strip(_DRESSING)).strip(_DRESSING)
    bare = re.sub(r"^[−–]|^- ", "-", re.sub(r" ?½$", ".5", bare))
    for separator in " '’,.":
        grouped = re.fullmatch(rf"[-+]?{_GROUPED % re.escape(separator)}([.,]\d+)?", bare)
        if grouped and (separator != decimal or grouped[1] or bare.count(separator) > 1):
            bare = bare.replace(separator, "")
    if not re.fullmatch(r"[-+]?(\d+[.,]?\d*|[.,]\d+)([eE][-+]?\d\d?)?", bare, re.ASCII):
        return None
    value = float(bare.replace(",", "."))
    return tidy(value) if abs(value) <= _MOST else None


def is_doubtful(text: str) -> bool:
    """Whether its value depends on the decimal mark."""
    return number(text) != number(text, ",")


def place(text: str) -> int | None:
    """A place that is written as one, such as 3rd or T3."""
    text = text.strip(" *")
    if found := _PLACE.fullmatch(text):
        return int(found[1] or found[2] or found[3])
    return _MEDALS.get(text.lower())


@lru_cache(maxsize=4096)
def score(text: str, decimal: str = ".") -> Result | None:
    """A number or a sum such as `10+2`, a place, or both, as in `26 (1st)` and `1st: 26`."""
    if (at := place(text)) is not None:
        return Result(None, at)
    if (value := number(text, decimal)) is not None:
        return Result(value, None)
    if re.fullmatch(r"\d{1,6}( ?\+ ?\d{1,6}){1,4}", text, re.ASCII):
        return Result(sum(map(int, text.split("+"))), None)
    if found := re.search(_ORDINAL, text[:40], re.I):
        value = number(text.replace(found[0], "").strip(" -/:,()"), decimal)
        return None if value is None else Result(value, int(found[1]))
    return None


def share(text: str) -> float | None:
    """From 0 to 1, for `90%`, `5/8` and `5 of 8`."""
    if found := re.fullmatch(r"(\d{1,3}) ?(?:/|of|out of) ?([1-9]\d{0,2})", text, re.A):
        return int(found[1]) / int(found[2])
    value = number(text.replace("%", "")) if "%" in text else None
    return None if value is None else value / 100


def is_wordy(text: str) -> bool:
    """Whether it could be somebody's name."""
    is_address = re.search(r"\w@\w|://", text)
    has_letters = any(letter.isalpha() for letter in text)
    return has_letters and not (is_address or score(text) or is_date(text) or share(text))


def decimal_mark(cells: Iterable[str]) -> str | None:
    """The one that these cells show, if they show one and not the other."""
    marks = set()
    for cell in cells:
        if re.search(r"[.,]\d", cell) and number(cell) is not None and not is_doubtful(cell):
            mark = re.findall(r"[.,](?=\d)", cell)[-1]
            marks.add(mark if cell.count(mark) == 1 else ".,".replace(mark, ""))
    return marks.pop() if len(marks) == 1 else None


def most(cells: Iterable[str], test: Callable[[str], object]) -> bool:
    """Whether over half of the cells that say anything pass the test."""
    verdicts = [bool(test(cell)) for cell in cells if not is_missed(cell)]
    return 2 * sum(verdicts) > len(verdicts)
