"""A spreadsheet's file as rows of text: CSV with any separator, or a workbook."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from holdem_tui.files import MEGABYTE, decoded, is_unicode, read_bytes
from holdem_tui.league.roster.sheet.answers import SheetError

SEPARATORS = "\t;|,"
MOST_COLUMNS = 1_100

_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
LARGEST_WORKBOOK = 10 * MEGABYTE
_MOST_CELLS = 500_000
_LINES_SAMPLED = 200


class Row(NamedTuple):
    """`cells` are trimmed, and there is something in at least one."""

    line: int
    cells: tuple[str, ...]

    def __str__(self) -> str:
        return ", ".join(self.filled)

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def at(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""


class Worksheet(NamedTuple):
    """A CSV file is one worksheet, with no name."""

    name: str
    rows: list[Row]
    is_hidden: bool = False
    # The text is not Unicode, and we were not told what it is.
    is_encoding_guessed: bool = False


def worksheets(path: Path, encoding: str | None = None) -> list[Worksheet]:
    """Those that have anything in them. A workbook is known by its content, and not its name."""
    raw = read_bytes(path, limit=LARGEST_WORKBOOK)
    if raw.startswith(_WORKBOOK_STARTS):
        return [sheet for sheet in _workbook(raw) if sheet.rows]
    text = decoded(read_bytes(path) if len(raw) > MEGABYTE else raw, path, encoding)
    if re.match(r"\s*<(!doctype|html|\?xml|table)", text, re.I):
        raise SheetError("This is a web page. Open it in a spreadsheet, and save it as CSV.")
    rows = list(text_rows(text, _separator(text)))
    _check_size(len(rows), max((len(row.cells) for row in rows), default=0))
    return [Worksheet("", rows, False, not encoding and not is_unicode(raw))] if rows else []


def is_workbook(path: Path) -> bool:
    return read_bytes(path, limit=LARGEST_WORKBOOK).startswith(_WORKBOOK_STARTS)


def text_rows(text: str, separator: str, *, strict: bool = True) -> Iterator[Row]:
    """Unless `strict`, they end where the text stops being CSV."""
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for raw in reader:
            if strict and raw and "\n" in raw[-1] and text.endswith(raw[-1]):
                raise SheetError("A quotation mark is never closed.", line)
            cells = tuple(map(_trimmed, raw))
            # Excel's own note of the separator is no part of the sheet.
            if any(cells) and not re.fullmatch(r"sep=.?", "".join(cells)):
                yield Row(line, cells)
            line = reader.line_num + 1
    except csv.Error as error:
        if strict:
            raise SheetError(f"This is not valid CSV: {error}.", line) from None


def _separator(text: str) -> str:
    """A comma comes last, since names and decimals have commas in them too."""

    def splits(separator: str) -> int:
        rows = islice(text_rows(text, separator, strict=False), _LINES_SAMPLED)
        return sum(len(row.cells) > 1 for row in rows)

    counts = {separator: splits(separator) for separator in SEPARATORS}
    return next(one for one, count in counts.items() if 3 * count >= 2 * max(counts.values()))


def _workbook(raw: bytes) -> Iterator[Worksheet]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(raw))
        for about in book.sheets_metadata:
            if about.typ == SheetTypeEnum.WorkSheet:
                sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
                _check_size(sheet.total_height, sheet.total_width)
                rows = _workbook_rows(sheet.to_python(skip_empty_area=False, preserve_errors=True))
                yield Worksheet(about.name, rows, about.visible != SheetVisibleEnum.Visible)
    except (CalamineError, OSError, ValueError, OverflowError) as error:
        advice = "Save the sheet as .xlsx or CSV, with no password."
        raise SheetError(f"This workbook cannot be read ({error}). {advice}") from None


def _workbook_rows(lines: Iterable[Iterable[object]]) -> list[Row]:
    rows = (Row(line, tuple(map(_as_text, cells))) for line, cells in enumerate(lines, 1))
    return [row for row in rows if any(row.cells)]


def _as_text(value: object) -> str:
    # A formula's error, such as #REF!, reads as it would in a CSV.
    value = getattr(value, "value", value)
    if isinstance(value, date):
        return f"{value:%Y-%m-%d}"
    if isinstance(value, float):
        text = f"{value:.6f}".rstrip("0").rstrip(".")
        # With three decimals it could be taken for thousands.
        return f"{text}0" if re.search(r"\.\d{3}$", text) else text
    return _trimmed(str(value))


def _trimmed(cell: str) -> str:
    return " ".join(re.sub("[\ufeff\u200b\x1a]", "", cell).split())


def _check_size(rows: int, columns: int) -> None:
    if columns > MOST_COLUMNS or rows * columns > _MOST_CELLS:
        raise SheetError(
            f"The sheet has {rows:,} rows and {columns:,} columns, and the limit is "
            f"{MOST_COLUMNS:,} columns or {_MOST_CELLS:,} cells. Copy the standings to a new one."
        )
