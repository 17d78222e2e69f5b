"""A blind structure, as leagues lay it out. Columns go by their headings, or by what they hold."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, takewhile, zip_longest
from typing import Literal, NamedTuple

from holdem_tui.rules.pasting.cells import NUMBER, Line, decimal, lines_of, refusal
from holdem_tui.rules.schema.fields import MOST_CHIPS
from holdem_tui.rules.schema.tournament import Break, Level
from holdem_tui.rules.structure import HIGHEST_LEVEL
from holdem_tui.text import clipped, printable

Role = Literal["level", "blinds", "small", "big", "ante", "minutes", "time", "start", "other"]

# The longest that a column with no heading is taken to give in minutes.
_LONGEST_LEVEL = 120
_USUAL_BREAK = 10
# "Break 2" is the second break, and "Break 5" lasts five minutes.
_SHORTEST_BREAK = 5

_CHIPS = rf"\$?{NUMBER}(?:\.\d{{3}})?(?: ?[km]\b)?"
_LABELLED: dict[Role, str] = {
    "time": r"\d+:\d\d(?::\d\d)?(?: ?[ap]\.?m\b\.?)?",
    "minutes": r"\d+[ -]?(?:minutes?|mins?)\b|\d{2}m\b|\d+'",
    "level": r"(?:level|lvl|round|l|#) ?\d+|^\d+[.):](?!\d)",
    "ante": rf"antes?:? ?{_CHIPS}|{_CHIPS} (?:bb )?ante\b(?!:? ?\$?\d)",
    "blinds": rf"{_CHIPS} ?[/-] ?{_CHIPS}(?: ?/ ?{_CHIPS})?",
    "other": _CHIPS,
}
_TOKEN = re.compile("|".join(f"(?P<{role}>{pattern})" for role, pattern in _LABELLED.items()))
_HEADINGS: dict[Role, str] = {
    "ante": r"(?:big blind |bb )?antes?|bba",
    "blinds": r"(?:small|sb)(?: blind)? ?/ ?(?:big|bb)(?: blinds?)?",
    "small": r"(?:small|little)(?: blinds?)?|sb",
    "big": r"(?:big|large)(?: blinds?)?|bb",
    "minutes": r"(?:level |round )?(?:minutes|mins?|length|duration)",
    "start": r"(?:start|running|elapsed|total)s?(?: time)?|clock",
    "time": r"(?:level |round )?time",
    "level": r"level|lvl|round",
}
_HEADING = re.compile(
    "|".join(rf"\b(?P<{role}>{pattern})\b" for role, pattern in _HEADINGS.items())
    + r"|\b(?P<both>blinds?|stakes)\b"
)
_BREAK_WORD = r"\b(?:break|pause|dinner|interval)\b"
_BREAK = re.compile(rf"(?:\d+[ -]?min\w*\.? )?{_BREAK_WORD}", re.IGNORECASE)


class Structure(NamedTuple):
    """`notes` say what was passed over or assumed."""

    levels: tuple[Level, ...]
    breaks: tuple[Break, ...] = ()
    big_blind_antes: bool = False
    notes: tuple[str, ...] = ()


@dataclass
class _Row:
    line: Line
    # What its own words or a heading explain; and the other numbers, by column.
    known: dict[Role, str] = field(default_factory=dict)
    bare: dict[int, str] = field(default_factory=dict)
    is_break: bool = False


def read_blinds(pasted: str) -> Structure:
    """Raises `HoldemError`, with the line, for what it cannot read.

    >>> read = read_blinds("Blinds\\tTime\\n25/50\\t20 min\\nBreak\\n1k/2k\\t15 min")
    >>> [(level.big_blind, level.minutes) for level in read.levels], read.breaks[0].after_level
    ([(50, 20), (2000, 15)], 1)
    """
    notes: list[str] = []
    rows = list(_rows(_upright(lines_of(pasted, in_pairs=True)), notes))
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


def _upright(lines: list[Line]) -> list[Line]:
    """With a level on each line, where they ran across: in one list, or in a table on its side."""
    if len(lines) == 1:
        text = lines[0].text.lower()
        text = text if re.search(r"\s", text.strip()) else text.replace(",", " ")
        starts = [found.start() for found in re.finditer(_LABELLED["blinds"], text)]
        if len(starts) > 1:
            return [Line(lines[0].number, text[a:b], None) for a, b in pairwise([*starts, None])]
    across = [line.cells for line in lines if line.cells]
    if not {"small", "big"} <= {_heading(cells[0]) for cells in across}:
        return lines
    columns = zip_longest(*across, fillvalue="")
    return [Line(n, " ".join(cells), list(cells)) for n, cells in enumerate(columns, 1)]


def _heading(cell: str) -> Role:
    roles = _roles(cell)
    return "other" if not roles else roles[-1] if roles[-1] == "minutes" else roles[0]


def _roles(text: str) -> list[Role]:
    by_name: dict[str | None, Role] = {role: role for role in _HEADINGS}
    return [by_name.get(found.lastgroup, "blinds") for found in _HEADING.finditer(text)]


def _rows(lines: Sequence[Line], notes: list[str]) -> Iterator[_Row]:
    headings: list[Role] = []
    for line in lines:
        if not re.search(r"\d", line.text) and not _BREAK.search(line.text):
            roles = [*map(_heading, line.cells)] if line.cells else _roles(line.text.lower())
            if len(roles) > 1 and {"blinds", "small"} & set(roles):
                headings = roles
                notes += [
                    f'The column "{printable(clipped(cell, 20))}" was passed over.'
                    for cell in line.cells or ()
                    if _heading(cell) == "other" and re.search(r"\w", cell)
                ]
                continue
        row = _row(line, headings)
        if _BREAK.search(line.text):
            yield from _with_break(row, headings)
        elif {"blinds", "small", "big"} & row.known.keys() or len(row.bare) > 1:
            yield row
        elif row.bare and not re.search(r"[a-z]{3}", line.text.lower()):
            raise line.refusal("needs a small blind and a big blind, such as 25/50.")
        else:
            notes.append(f"{line.quoted}, has no blinds, and was passed over.")


def _with_break(row: _Row, headings: Sequence[Role]) -> Iterator[_Row]:
    """A break has a line of its own, or is noted after the level that it follows."""
    line = row.line
    found = next(_BREAK.finditer(line.text))
    before, after = line.text[: found.start()], line.text[found.start() :]
    cells = line.cells and list(takewhile(lambda cell: not _BREAK.search(cell), line.cells))
    level = _row(line._replace(text=before, cells=cells), headings)
    sizes = [_chips(level, text) for text in level.bare.values()]
    if {"blinds", "big"} & level.known.keys() or any(b == 2 * a > 0 for a, b in pairwise(sizes)):
        yield level
        row = _row(line._replace(text=after, cells=None), ())
    length = re.match(rf"{_BREAK_WORD}\W*(\d+)\b(?!:)", after.lower())
    if length and decimal(length[1]) >= _SHORTEST_BREAK:
        row.known.setdefault("minutes", length[1])
    row.is_break = True
    yield row


def _row(line: Line, headings: Sequence[Role]) -> _Row:
    row = _Row(line)
    if line.cells is None:
        tokens = list(enumerate(_TOKEN.finditer(line.text.lower().strip())))
        headings = headings if len(headings) == len(tokens) else ()
    else:
        # Within a cell, a space between digits can only mark thousands.
        cells = (re.sub(r"(?<=\d) (?=\d{3}\b)", "", cell) for cell in line.cells)
        tokens = [(n, token) for n, cell in enumerate(cells) for token in _TOKEN.finditer(cell)]
    for column, token in tokens:
        own = next(role for role in _LABELLED if token[role])
        heading = headings[column] if column < len(headings) else "other"
        role = heading if own == "other" or (own == "time" and heading != "other") else own
        if role != "other":
            row.known.setdefault(role, token[0])
        elif column >= len(headings):
            row.bare.setdefault(len(row.bare) if line.cells is None else column, token[0])
    return row


def _name_columns(rows: Sequence[_Row], notes: list[str]) -> None:
    """Give each column of bare numbers the one role that fits it."""
    playing = [row for row in rows if not row.is_break]
    columns = {
        column: [_chips(row, row.bare.get(column, "0")) for row in playing]
        for column in sorted({column for row in playing for column in row.bare})
    }
    has_blinds = any({"blinds", "small"} & row.known.keys() for row in playing)
    roles: dict[int, Role] = {}
    first = next(iter(columns), None)
    if first is not None and (has_blinds or len(columns) > 2) and _counts_up(columns[first]):
        roles[first] = "level"
    if not has_blinds:
        pairs = pairwise(column for column in columns if column not in roles)
        fitting = [(a, b) for a, b in pairs if _are_blinds(columns[a], columns[b])]
        if not fitting:
            raise refusal("No two columns look like blinds. Head them Small and Big.")
        roles |= {fitting[0][0]: "small", fitting[0][1]: "big"}
    rest = [column for column in columns if column not in roles]
    _check_even(playing, len(columns) if len(rest) > 1 else 0)
    for column in rest:
        values = columns[column]
        taken = {*roles.values(), *(role for row in playing for role in row.known)}
        is_length = all(1 <= n <= _LONGEST_LEVEL for n in values) and values[-1] < 3 * values[0]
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


def _check_even(rows: Sequence[_Row], columns: int) -> None:
    """Where only spaces divide the numbers, a missing one shifts the others."""
    for row in rows:
        if row.line.cells is None and len(row.bare) < columns:
            raise row.line.refusal("has fewer numbers than other lines. Put 0 for no ante.")


def _counts_up(values: Sequence[int]) -> bool:
    """Some sheets give their breaks a number too."""
    return values[0] == 1 and all(1 <= after - before <= 2 for before, after in pairwise(values))


def _are_blinds(small: Sequence[int], big: Sequence[int]) -> bool:
    """One mistyped level is reported with its line, and does not hide the columns."""
    misfits = sum(not 0 < less <= more <= 4 * less for less, more in zip(small, big, strict=True))
    return misfits <= len(small) // 3


def _lengths(rows: Sequence[_Row]) -> list[int | None]:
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
    return _on_the_clock(text) if ":" in text and parts[0] <= 2 else parts[0]


def _chips(row: _Row, text: str) -> int:
    found = re.search(rf"({NUMBER}(?:\.\d{{3}})?) ?([km]\b)?", text)
    assert found is not None
    digits, unit = found.groups()
    # There are no fractions of a chip, so 1.500 is fifteen hundred.
    if not unit and re.fullmatch(r"[1-9]\d{0,2}(\.\d{3})+", digits):
        digits = digits.replace(".", "")
    whole, _, rest = digits.partition(".")
    chips = decimal(f"{whole}.{rest.replace('.', '')}") * {"k": 10**3, "m": 10**6}.get(unit, 1)
    if chips % 1 or chips > MOST_CHIPS:
        raise row.line.refusal(f"has {found[0].strip()}, which is no number of chips.")
    return int(chips)


def _level(row: _Row, minutes: int | None) -> Level:
    known = row.known
    amounts = re.findall(_CHIPS, known["blinds"]) if "blinds" in known else []
    amounts = amounts or [known[role] for role in ("small", "big") if role in known]
    if len(amounts) < 2:
        raise row.line.refusal("needs a small blind and a big blind, such as 25/50.")
    # In 1.5/3k, the k serves both.
    short = re.fullmatch(r"\$?(\d+(?:\.\d+)?)/\$?(\d+(?:\.\d+)?)k", "/".join(amounts[:2]))
    if short and decimal(short[1]) <= decimal(short[2]):
        amounts[0] += "k"
    small, big, *antes = (_chips(row, text) for text in amounts)
    if not 0 < small <= big:
        raise row.line.refusal(f"would have blinds of {small:,} and {big:,}.")
    if minutes and minutes > MOST_CHIPS:
        raise row.line.refusal("lasts too long.")
    ante = _chips(row, known["ante"]) if "ante" in known else next(iter(antes), 0)
    if ante > 2 * big:
        raise row.line.refusal(f"would have an ante of {ante:,}. Give the columns headings.")
    return Level(small_blind=small, big_blind=big, ante=ante or None, minutes=minutes)
