"""Rows and columns to pick from."""

from rich.text import Text
from textual import events
from textual.widgets import DataTable


class Sheet(DataTable[Text]):
    """Textual's own table, less the crash of a click on a cell that has since gone."""

    def on_click(self, event: events.Click) -> None:
        cell = event.style.meta
        if cell.get("column", 0) >= len(self.columns) or cell.get("row", -1) >= self.row_count:
            event.prevent_default()
