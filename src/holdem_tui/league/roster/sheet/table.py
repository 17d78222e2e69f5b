"""Finding the headings among a sheet's rows. They may take two rows, or none."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from holdem_tui.league.roster.sheet import cells
from holdem_tui.league.roster.sheet.dates import is_date
from holdem_tui.league.roster.sheet.file import Row
from holdem_tui.league.roster.sheet.headings import meaning
from holdem_tui.text import excerpt

DEEPEST_HEADER = 50
_MOST_TITLES = 4


class Table(NamedTuple):
    """Every column has a heading, though it may be empty."""

    headings: tuple[str, ...]
    rows: Sequence[Row]
    # Titles, and whatever else stands over the headings.
    above: Sequence[Row] = ()
    # How many cells the row of headings has, with empty ones; 0 if there is none.
    headed: int = 0
    # Its rows are not the sheet's own, and `left_out` has the labels of columns that it lacks.
    is_rearranged: bool = False
    left_out: Sequence[str] = ()

    def column(self, index: int) -> list[str]:
        return [row.at(index) for row in self.rows]

    def label(self, index: int) -> str:
        """`column C (Total)`."""
        heading = self.headings[index]
        return f"column {letter(index)}" + (f" ({excerpt(heading)})" if heading else "")


def letter(index: int) -> str:
    """As a spreadsheet names the column."""
    return (letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def find_table(rows: Sequence[Row]) -> Table:
    at = _header_index(rows)
    if at is None:
        start = next((n for n, row in enumerate(rows[:_MOST_TITLES]) if _is_figures(row)), 0)
        return Table(("",) * max(len(row.cells) for row in rows), rows[start:], rows[:start])
    first, last, headings = at, at, rows[at].cells
    if at and _is_upper_half(rows[at - 1], rows[at]):
        first, headings = at - 1, _joined(rows[at - 1].cells, headings)
    if at + 1 < len(rows) and _is_lower_half(rows[at + 1]):
        last, headings = at + 1, _joined(headings, rows[at + 1].cells)
    body = rows[last + 1 :]
    width = max([len(headings), *(len(row.cells) for row in body)])
    return Table((*headings, *[""] * (width - len(headings))), body, rows[:first], len(headings))


def _header_index(rows: Sequence[Row]) -> int | None:
    """The row with the most headings that we know, or else the last before the first figures."""
    top = rows[:DEEPEST_HEADER]
    is_list = all(len(row.filled) == 1 for row in top)
    scores = [_headings_in(row) * (is_list or len(row.filled) > 1) for row in top]
    figures = [at for at, row in enumerate(top) if _is_figures(row)]
    # A few figures may stand over the table, but a header under many belongs to another table.
    in_table = [a for a, b in zip(figures, figures[2:], strict=False) if b - a == 2]
    reach = next((at for at in in_table if any(scores[:at]) and max(scores[:at]) > 1), len(top))
    if best := max(scores[:reach], default=0):
        return scores.index(best)
    named = [at for at, row in enumerate(top) if meaning(str(row)).kind == "name"]
    if figures and figures[0] and len(top[figures[0] - 1].filled) > 1:
        return figures[0] - 1
    return named[0] if named else None


def _headings_in(row: Row) -> int:
    numbers = [cell for cell in row.filled if cells.score(cell) and not _is_label(cell)]
    words = [cell for cell in row.filled if cell not in numbers]
    known = [cell for cell in words if meaning(cell).is_known and len(cell) < 40]
    if _count_up(numbers, least=2 if known or not words else 4):
        return len(known) + len(numbers)
    is_header = len(known) > len(numbers) or not numbers
    return len(known) if is_header else 0


def _is_label(cell: str) -> bool:
    """Of the numbers that head columns, 1st and 5.1. can be told by themselves."""
    return bool(meaning(cell).date) and (cells.number(cell) or 10**4) >= 10**4


def _count_up(texts: Sequence[str], least: int) -> bool:
    numbers = [cells.place(text) or cells.number(text) or 0 for text in texts]
    steps = {b - a for a, b in pairwise(numbers)}
    return len(numbers) >= least and min(numbers) == 1 and steps in ({1}, {-1})


def _is_figures(row: Row) -> bool:
    has_name = any(cells.is_wordy(cell) and not meaning(cell).is_known for cell in row.filled)
    return has_name and any(map(cells.score, row.filled)) and not _headings_in(row)


def _is_upper_half(upper: Row, lower: Row) -> bool:
    """Weeks over their parts or their dates, or headings that two rows share."""
    weeks = [index for index, cell in enumerate(upper.cells) if meaning(cell).is_week]
    has_parts = len(set(lower.filled)) < len(lower.filled)
    if len(weeks) > 1 or (weeks and weeks[0] and has_parts):
        # A row of counts, such as each week's entrants, has bare numbers too.
        return _headings_in(upper) >= len(weeks)
    fills_gaps = [cell for at, cell in enumerate(upper.cells) if cell and not lower.at(at)]
    return any(meaning(cell).kind == "name" for cell in fills_gaps) and _headings_in(upper) > 1


def _is_lower_half(row: Row) -> bool:
    dates = sum(map(_is_label, row.filled))
    is_all_headings = 2 * _headings_in(row) > len(row.filled) > 1 and not any(
        cells.score(cell) and not _is_label(cell) for cell in row.filled
    )
    is_numbering = _count_up(row.filled, least=2)
    # After a name, 3/12 is third of twelve.
    is_dated = dates > 1 and all(meaning(cell).is_known for cell in row.filled)
    is_headed = all(meaning(cell).is_known for cell in row.filled[:1])
    return (is_all_headings and is_headed) or is_numbering or is_dated


def _joined(upper: Sequence[str], lower: Sequence[str]) -> tuple[str, ...]:
    """A week's label spans its parts, as a merged cell does."""
    width = max(len(upper), len(lower))
    tops, parts = ([*row, *[""] * (width - len(row))] for row in (upper, lower))
    headings, span = [], ""
    for top, part in zip(tops, parts, strict=True):
        if top or parts.count(part) < 2 or not part:
            span = top if meaning(top).is_week else ""
        if "name" in (meaning(top).kind, meaning(part).kind):
            headings.append(top if meaning(top).kind == "name" else part)
        elif part.isdigit() or (is_date(part) and not meaning(top).is_week):
            headings.append(part)
        else:
            headings.append(f"{top or span} {part}".strip())
    return tuple(headings)
