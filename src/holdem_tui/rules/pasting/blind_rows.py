"""The lines of a pasted blind structure, with each number that its words or a heading explain."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, takewhile, zip_longest
from typing import Literal

from holdem_tui.rules.pasting.cells import NUMBER, Line, decimal, lines_of
from holdem_tui.rules.schema.fields import MOST_CHIPS
from holdem_tui.text import excerpt

Role = Literal["level", "blinds", "small", "big", "ante", "minutes", "time", "start", "other"]
# "Break 2" is the second break, and "Break 5" lasts five minutes.
_SHORTEST_BREAK = 5

CHIPS = rf"\$?{NUMBER}(?:\.\d{{3}})?(?: ?[km]\b)?"
_LABELLED: dict[Role, str] = {
    "time": r"\d+:\d\d(?::\d\d)?(?: ?[ap]\.?m\b\.?)?",
    "minutes": r"\d+[ -]?(?:minutes?|mins?|hours?|hrs?)\b|\d{2}m\b|\d+'",
    "level": rf"(?:level|lvl|round|l|#) ?\d+|^\d+[.):](?!\d)|^\d+ - (?={CHIPS} ?/)",
    "ante": rf"antes?:? ?{CHIPS}|{CHIPS} (?:bb )?ante\b(?!:? ?\$?\d)",
    "blinds": rf"{CHIPS} ?[/-] ?{CHIPS}(?: ?/ ?{CHIPS})?",
    "other": CHIPS,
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


@dataclass
class Row:
    """A level or a break."""

    line: Line
    # What its own words or a heading explain; and the other numbers, by column.
    known: dict[Role, str] = field(default_factory=dict)
    bare: dict[int, str] = field(default_factory=dict)
    is_break: bool = False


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


def rows_of(pasted: str, notes: list[str]) -> Iterator[Row]:
    """The levels and the breaks. What is passed over is added to `notes`."""
    headings: list[Role] = []
    for line in _upright(lines_of(pasted, in_pairs=True)):
        if not re.search(r"\d", line.text) and not _BREAK.search(line.text):
            roles = [*map(_heading, line.cells)] if line.cells else _roles(line.text.lower())
            if len(roles) > 1 and {"blinds", "small"} & set(roles):
                headings = [r if roles.index(r) == n else "other" for n, r in enumerate(roles)]
                notes += [
                    f'The column "{excerpt(cell, 20)}" was passed over.'
                    for cell, role in zip(line.cells or (), headings, strict=False)
                    if role == "other" and re.search(r"\w", cell)
                ]
                continue
        row = _row(line, headings)
        if _BREAK.search(line.text):
            yield from _with_break(row, headings)
        elif _is_level(row):
            yield row
        elif row.bare and not re.search(r"[a-z]{3}", line.text.lower()):
            raise line.refusal("needs a small blind and a big blind, such as 25/50.")
        else:
            notes.append(f"{line.quoted}, has no blinds, and was passed over.")


def _is_level(row: Row) -> bool:
    """A title may have numbers too, as in "Season 2025-2026". Among words, they must be plain."""
    if {"small", "big"} & row.known.keys() or "/" in row.known.get("blinds", ""):
        return True
    words = _HEADING.sub("", _TOKEN.sub("", row.line.text.lower()))
    if re.search(r"[a-z]{4}", words) and len(row.bare) < 3:
        return _has_a_double(row)
    return "blinds" in row.known or len(row.bare) > 1


def _has_a_double(row: Row) -> bool:
    texts = re.findall(CHIPS, row.known["blinds"]) if "blinds" in row.known else row.bare.values()
    return any(big == 2 * small > 0 for small, big in pairwise(chips_in(row, t) for t in texts))


def _with_break(row: Row, headings: Sequence[Role]) -> Iterator[Row]:
    """A break has a line of its own, or is noted after the level that it follows."""
    line = row.line
    found = next(_BREAK.finditer(line.text))
    before, after = line.text[: found.start()], line.text[found.start() :]
    cells = line.cells and list(takewhile(lambda cell: not _BREAK.search(cell), line.cells))
    level = _row(line._replace(text=before, cells=cells), headings)
    if {"blinds", "big"} & level.known.keys() or _has_a_double(level):
        yield level
        row = _row(line._replace(text=after, cells=None), ())
    length = re.match(rf"{_BREAK_WORD}\W*(\d+)\b(?!:)", after.lower())
    if length and decimal(length[1]) >= _SHORTEST_BREAK:
        row.known.setdefault("minutes", length[1])
    row.is_break = True
    yield row


def _row(line: Line, headings: Sequence[Role]) -> Row:
    row = Row(line)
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
        # One heading may stand over both columns of blinds.
        if own == "other" and heading == "blinds":
            role = "big" if "small" in row.known else "small"
        elif own == heading == "other" and column and "blinds" in headings[column - 1 : column]:
            role = "big" if "small" in row.known else role
        if role != "other":
            row.known.setdefault(role, token[0])
        elif column >= len(headings):
            row.bare.setdefault(len(row.bare) if line.cells is None else column, token[0])
    return row


def chips_in(row: Row, text: str) -> int:
    """The first amount in some text of this row."""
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
