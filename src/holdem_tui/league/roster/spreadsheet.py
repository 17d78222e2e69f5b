"""A roster in a spreadsheet, as `season --roster` reads one: by our own headings alone."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from holdem_tui.league.roster.sheet.answers import SheetError
from holdem_tui.league.roster.sheet.file import SEPARATORS, Row, Worksheet, text_rows
from holdem_tui.league.roster.sheet.rows import is_summary_label
from holdem_tui.league.roster.sheet.table import DEEPEST_HEADER
from holdem_tui.league.roster.values import key_for
from holdem_tui.rules.schema.fields import MOST_ENTRANTS

_COMMENTS = ("# ", "```")
_TOTAL = re.compile(r"(grand |sub-?)?(totals?|sum)s?:?", re.I)
_NO_NAMES = (
    "There is no column headed Name. Put a row of headings above the players, such as "
    "Name,Skill,Style,Attendance,Points; or have `holdem league new` work the sheet out."
)


class RosterSheet(NamedTuple):
    """The header is the first row with a heading for names."""

    header: Row
    players: list[Row]
    passed_over: list[Row]


def from_text(text: str) -> RosterSheet:
    headers = [
        (separator, row)
        for separator in reversed(SEPARATORS)
        for row in _headers(text_rows(text, separator, strict=False))
    ]
    if not headers:
        raise SheetError(_NO_NAMES)
    separator, header = min(headers, key=lambda found: _precedence(found[1]))
    return _sorted(header, text_rows(text, separator))


def from_workbook(sheets: Sequence[Worksheet]) -> tuple[RosterSheet, list[str]]:
    """The first worksheet that has a header, and the names of the others."""
    for sheet in sheets:
        if headers := _headers(sheet.rows):
            others = [other.name for other in sheets if other is not sheet]
            return _sorted(min(headers, key=_precedence), sheet.rows), others
    raise SheetError(_NO_NAMES)


def _headers(rows: Iterable[Row]) -> list[Row]:
    return [row for row in islice(rows, DEEPEST_HEADER) if "name" in map(key_for, row.cells)]


def _precedence(header: Row) -> tuple[bool, int]:
    """A title such as "Player" can pass for a header of one column."""
    return len(header.filled) < 2, header.line


def _sorted(header: Row, rows: Iterable[Row]) -> RosterSheet:
    sheet = RosterSheet(_cut_short(header), [], [])
    name_at = [key_for(cell) for cell in header.cells].index("name")
    for row in map(_cut_short, rows):
        if row.cells == sheet.header.cells:
            continue
        if row.line < header.line or _is_no_player(row, name_at):
            sheet.passed_over.append(row)
            continue
        is_apart = bool(sheet.players) and row.line > sheet.players[-1].line + 1
        _check(row, sheet.header, is_apart=is_apart)
        sheet.players.append(row)
        if len(sheet.players) > MOST_ENTRANTS:
            raise SheetError(f"There are more than {MOST_ENTRANTS:,} players.", row.line)
    return sheet


def _cut_short(row: Row) -> Row:
    """Without the empty cells at its end."""
    return Row(row.line, row.cells[: max(at for at, cell in enumerate(row.cells, 1) if cell)])


def _is_no_player(row: Row, name_at: int) -> bool:
    first, name = row.filled[0], row.at(name_at)
    is_total = any(map(_TOTAL.fullmatch, (first, name)))
    has_figures = any(re.search(r"\d", cell) for cell in row.filled)
    is_summary = has_figures and is_summary_label(name or first)
    return is_total or is_summary or first.startswith(_COMMENTS)


def _check(row: Row, header: Row, *, is_apart: bool) -> None:
    if len(row.cells) > len(header.cells):
        raise SheetError(
            f"This row has {len(row.cells)} cells, and there are {len(header.cells)} headings. "
            "Give each column a heading, and put quotes round text that has the separator in it.",
            row.line,
        )
    if is_apart and len(row.filled) == 1 < len(header.filled):
        raise SheetError(
            f"Is {row.cells[-1][:40]!r} a player or a note? Remove a note; "
            "for a player, remove the empty row above.",
            row.line,
        )
