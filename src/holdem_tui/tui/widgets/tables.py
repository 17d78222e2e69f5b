"""Data tables."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from rich.text import Text
from textual import events
from textual.widgets import DataTable


class SafeDataTable(DataTable[Text]):
    """Textual's own table, less the crash of a click on a cell that has since gone."""

    def on_click(self, event: events.Click) -> None:
        cell = event.style.meta
        if cell.get("column", 0) >= len(self.columns) or cell.get("row", -1) >= self.row_count:
            event.prevent_default()

    def add_figures(self, labels: Iterable[str], figures: Iterable[str], style: str = "") -> None:
        """Add a row of plain text, with the figures aligned right."""
        right = (Text(figure, style, justify="right") for figure in figures)
        self.add_row(*(Text(label, style) for label in labels), *right)


class PlainTable(SafeDataTable):
    """In the page's own colours."""

    DEFAULT_CSS = """
    PlainTable, PlainTable:focus {
        background: $background; background-tint: 0%; scrollbar-size-horizontal: 1;
    }
    PlainTable > .datatable--header, PlainTable:focus > .datatable--header {
        background: $surface; color: $text-muted; background-tint: 0%;
    }
    """


class FiguresTable(PlainTable):
    """A table to be read, and scrolled, with every column aligned right."""

    def __init__(self) -> None:
        super().__init__(cursor_type="none")

    def show(self, rows: Sequence[Sequence[str]]) -> None:
        """The headings come first. A column with nothing in it is left out."""
        self.clear(columns=True)
        columns = [cells for cells in zip_longest(*rows, fillvalue="") if any(cells[1:])]
        for cells in columns:
            self.add_column(Text(cells[0], justify="right"), width=max(map(len, cells)))
        for row in list(zip(*columns, strict=True))[1:]:
            self.add_figures((), row)
