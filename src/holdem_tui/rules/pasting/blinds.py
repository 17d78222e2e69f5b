"""A blind structure, as leagues lay it out. Columns go by their headings, or by what they hold."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from holdem_tui.rules.pasting.blind_rows import CHIPS, Role, Row, chips_in, rows_of
from holdem_tui.rules.pasting.cells import decimal, refusal
from holdem_tui.rules.schema.fields import MOST_CHIPS
from holdem_tui.rules.schema.tournament import Break, Level
from holdem_tui.rules.structure import HIGHEST_LEVEL

# The longest that a column with no heading is taken to give in minutes.
_LONGEST_LEVEL = 120
_USUAL_BREAK = 10


class Structure(NamedTuple):
    """`notes` say what was passed over or assumed."""

    levels: tuple[Level, ...]
    breaks: tuple[Break, ...] = ()
    big_blind_antes: bool = False
    notes: tuple[str, ...] = ()


def read_blinds(pasted: str) -> Structure:
    """Raises `HoldemError`, with the line, for what it cannot read.

    >>> read = read_blinds("Blinds\\tTime\\n25/50\\t20 min\\nBreak\\n1k/2k\\t15 min")
    >>> [(level.big_blind, level.minutes) for level in read.levels], read.breaks[0].after_level
    ([(50, 20), (2000, 15)], 1)
    """
    notes: list[str] = []
    rows = list(rows_of(pasted, notes))
    playing = [row for row in rows if not row.is_break]
    if not playing:
        raise refusal("There are no blinds here. Give a level on each line, such as 25/50.")
    if len(playing) > HIGHEST_LEVEL:
        raise refusal(f"That is {len(playing):,} levels, and the limit is {HIGHEST_LEVEL}.")
    _name_columns(rows, notes)
    levels: list[Level] = []
    pauses: dict[int, int] = {}
    for row, minutes in zip(rows, _lengths(rows), strict=True):
        if not row.is_break:
            levels.append(_level(row, minutes))
        elif not levels or row is rows[-1]:
            notes.append(f"{row.line.quoted}, is between no two levels, and was passed over.")
        else:
            pauses[len(levels)] = pauses.get(len(levels), 0) + (minutes or _USUAL_BREAK)
            if not minutes:
                notes.append(f"{row.line.quoted}, is taken to last {_USUAL_BREAK} minutes.")
    for row, (before, level) in zip(playing[1:], pairwise(levels), strict=True):
        if level.big_blind < before.big_blind:
            notes.append(f"{row.line.quoted}, has lower blinds than the level before it.")
    antes = [level for level in levels if level.ante]
    is_named = bool(re.search(r"\b(bb ante|big blind ante|bba)", pasted, re.IGNORECASE))
    return Structure(
        tuple(levels),
        tuple(Break(after_level=level, minutes=minutes) for level, minutes in pauses.items()),
        bool(antes) and (is_named or all(level.ante == level.big_blind for level in antes)),
        tuple(notes),
    )


def _name_columns(rows: Sequence[Row], notes: list[str]) -> None:
    """Give each column of bare numbers the one role that fits it."""
    playing = [row for row in rows if not row.is_break]
    columns = {
        column: [chips_in(row, row.bare.get(column, "0")) for row in playing]
        for column in sorted({column for row in playing for column in row.bare})
    }
    roles: dict[int, Role] = {}
    if not any({"blinds", "small"} & row.known.keys() for row in playing):
        small, big = _blind_columns(columns)
        roles = {small: "small", big: "big"}
    first = next(iter(columns), None)
    if first is not None and first not in roles and _counts_up(columns[first]):
        roles[first] = "level"
    rest = [column for column in columns if column not in roles]
    _check_even(playing, len(columns) if len(rest) > 1 else 0)
    for column in rest:
        values = columns[column]
        taken = {*roles.values(), *(role for row in playing for role in row.known)}
        is_length = all(1 <= n <= _LONGEST_LEVEL for n in values) and values[-1] < 2 * values[0]
        if is_length and "minutes" not in taken:
            roles[column] = "minutes"
        elif values == sorted(values) and not is_length and "ante" not in taken:
            roles[column] = "ante"
        else:
            shown = next(row.bare[column] for row in playing if column in row.bare)
            notes.append(f"The column that starts with {shown} was passed over.")
    for row in rows:
        # A break's numbers stand in their columns only if the line has cells.
        if row.line.cells or not row.is_break:
            row.known = {roles[n]: text for n, text in row.bare.items() if n in roles} | row.known


def _check_even(rows: Sequence[Row], columns: int) -> None:
    """Where only spaces divide the numbers, a missing one shifts the others."""
    for row in rows:
        if row.line.cells is None and len(row.bare) < columns:
            raise row.line.refusal("has fewer numbers than other lines. Put 0 for no ante.")


def _counts_up(values: Sequence[int]) -> bool:
    """Some sheets give their breaks a number too."""
    return values[0] == 1 and all(1 <= after - before <= 2 for before, after in pairwise(values))


def _blind_columns(columns: Mapping[int, Sequence[int]]) -> tuple[int, int]:
    """Of the neighbours that could be blinds, those in which one is most often twice the other."""

    def merit(pair: tuple[int, int]) -> tuple[int, bool]:
        small, big = columns[pair[0]], columns[pair[1]]
        return sum(b == 2 * a for a, b in zip(small, big, strict=True)), not _counts_up(small)

    fitting = [(a, b) for a, b in pairwise(columns) if _are_blinds(columns[a], columns[b])]
    if not fitting:
        raise refusal("No two columns look like blinds. Head them Small and Big.")
    return max(fitting, key=merit)


def _are_blinds(small: Sequence[int], big: Sequence[int]) -> bool:
    """One mistyped level is reported with its line, and does not hide the columns."""
    misfits = sum(not 0 < less <= more <= 4 * less for less, more in zip(small, big, strict=True))
    return misfits <= len(small) // 3


def _lengths(rows: Sequence[Row]) -> list[int | None]:
    """Each row's minutes: as given, or else from its start to the next."""
    times = [_on_the_clock(row.known["time"]) for row in rows if "time" in row.known]
    is_rising = len(times) > 1 and all(1 <= (b - a) % 720 <= 180 for a, b in pairwise(times))
    for row in rows:
        if "time" in row.known:
            row.known.setdefault("start" if is_rising else "minutes", row.known["time"])
    starts = [_on_the_clock(row.known["start"]) if "start" in row.known else None for row in rows]
    lengths: list[int | None] = []
    for row, (start, end) in zip(rows, pairwise([*starts, None]), strict=True):
        if "minutes" in row.known:
            lengths.append(_duration(row.known["minutes"]) or None)
        else:
            # The clock may pass twelve.
            lengths.append(None if start is None or end is None else (end - start) % 720 or None)
    return lengths


def _parts(text: str) -> list[int]:
    return [int(decimal(part)) for part in re.findall(r"\d+", text)]


def _on_the_clock(text: str) -> int:
    parts = _parts(text)
    return 60 * parts[0] + parts[1] if len(parts) > 1 else parts[0]


def _duration(text: str) -> int:
    """`20`, `20 min`, `20:00`, `0:20` and `0:20:00` are all twenty minutes."""
    parts = _parts(text)
    if "h" in text:
        return 60 * parts[0]
    return _on_the_clock(text) if ":" in text and parts[0] <= 2 else parts[0]


def _level(row: Row, minutes: int | None) -> Level:
    known = row.known
    amounts = re.findall(CHIPS, known["blinds"]) if "blinds" in known else []
    amounts = amounts or [known[role] for role in ("small", "big") if role in known]
    if len(amounts) < 2:
        raise row.line.refusal("needs a small blind and a big blind, such as 25/50.")
    # In 1.5/3k, the k serves both.
    short = re.fullmatch(r"\$?(\d+(?:\.\d+)?)/\$?(\d+(?:\.\d+)?)k", "/".join(amounts[:2]))
    if short and decimal(short[1]) <= decimal(short[2]):
        amounts[0] += "k"
    small, big, *antes = (chips_in(row, text) for text in amounts)
    if not 0 < small <= big:
        raise row.line.refusal(f"would have blinds of {small:,} and {big:,}.")
    if minutes and minutes > MOST_CHIPS:
        raise row.line.refusal("lasts too long.")
    ante = chips_in(row, known["ante"]) if "ante" in known else next(iter(antes), 0)
    if ante > 2 * big:
        raise row.line.refusal(f"would have an ante of {ante:,}. Give the columns headings.")
    return Level(small_blind=small, big_blind=big, ante=ante or None, minutes=minutes)
