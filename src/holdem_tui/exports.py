"""Writing tables and files that people take away."""

import csv
import io
import re
from collections.abc import Container, Iterable, Sequence
from decimal import Decimal
from itertools import count
from pathlib import Path

from holdem_tui import paths
from holdem_tui.errors import HoldemError

Cell = str | int | float | Decimal | None

_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def csv_text(rows: Iterable[Sequence[Cell]]) -> str:
    """Numbers stay numbers. Text that a spreadsheet would run as a formula gets a leading `'`."""
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([_defused(c) for c in row] for row in rows)
    return text.getvalue()


def table_lines(
    rows: Iterable[Sequence[str]],
    *,
    right: Container[int] = (),
    gap: int = 2,
    min_width: int = 0,
    width: int = 10**6,
) -> list[str]:
    """A plain table. Only the last column wraps, to fit `width`.

    `right` has the indexes of the columns of numbers, each of which is at least `min_width` wide.

    >>> table_lines([("[/x]", "5"), ("Bo", "120")], right=[1])
    ['[/x]    5', 'Bo    120']
    >>> table_lines([])
    []
    """
    # Slow to import, and most commands print no table.
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table.grid(padding=(0, gap, 0, 0))
    for row in rows:
        table.add_row(*map(Text, row))
    for index, column in enumerate(table.columns):
        if index in right:
            column.justify, column.min_width = "right", min_width
        column.no_wrap, column.overflow = column is not table.columns[-1], "fold"
    lines = Console(width=width).render_lines(table, pad=False) if table.rows else []
    return ["".join(segment.text for segment in line).rstrip() for line in lines]


def money_cell(cents: int) -> Decimal:
    """Dollars, as a number that a spreadsheet can add up."""
    return Decimal(cents).scaleb(-2)


def write_export(name: str, suffix: str, text: str) -> Path:
    """Write a new file in the exports folder. Any `name` is safe, and nothing is overwritten."""
    stem = re.sub(r"[^\w]+", "-", name).strip("-")[:50]
    # Excel reads a CSV as UTF-8 only if it starts with a byte-order mark.
    encoding = "utf-8-sig" if suffix == ".csv" else "utf-8"
    folder = paths.exports()
    # The prefix also keeps clear of the names that Windows reserves, such as CON.
    choices = (folder / f"holdem-{stem}{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path = next(path for path in choices if not path.exists())
        with path.open("x", encoding=encoding, errors="replace") as file:
            file.write(text)
    except OSError as error:
        raise HoldemError(f"{folder}: {error.strerror}.", title="Cannot export") from None
    return path


def _defused(cell: Cell) -> Cell:
    is_formula = isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_STARTS)
    return f"'{cell}" if is_formula else cell
