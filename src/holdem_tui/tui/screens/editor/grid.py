"""Editing one of a ruleset's tables: the blinds, the breaks, the caps or the payouts."""

from collections.abc import Callable
from typing import Any

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from holdem_tui.rules.editing.draft import Draft
from holdem_tui.rules.editing.grids import KeyedGrid, grid_of
from holdem_tui.rules.editing.pasted_settings import blind_settings, payout_settings
from holdem_tui.rules.pasting.blinds import read_blinds
from holdem_tui.rules.pasting.places import read_payouts
from holdem_tui.rules.schema.catalogue import SPECS
from holdem_tui.tui.screens.editor.paste import BLINDS, PAYOUTS, PasteScreen
from holdem_tui.tui.screens.editor.validation import DraftStatus, ValueDialog
from holdem_tui.tui.shell.page import Column, Page
from holdem_tui.tui.widgets.tables import PlainTable


class GridScreen(Page[None]):
    """Hands each new draft to `changed`."""

    HELP = (
        "Move to a cell and type, or press enter. An empty cell leaves the value out: "
        "no ante or length of its own, or no prize for that place. A row with a problem is "
        "marked !. Pasted blinds also replace the breaks, the antes and the chips."
    )
    AUTO_FOCUS = "DataTable"
    DEFAULT_CSS = """
    GridScreen #about { height: auto; padding: 0 1; margin-bottom: 1; color: $text-muted; }
    GridScreen PlainTable { height: 1fr; margin: 0 1; }
    GridScreen DraftStatus { min-height: 3; max-height: 5; border-top: solid $panel; }
    """
    BINDINGS = [
        Binding("enter", "edit", "edit", priority=True, tooltip="Change this cell"),
        Binding("a", "add", "add row", tooltip="Add a row below this one"),
        Binding("d,delete,x", "delete", "delete row"),
        Binding("b", "balance", "balance", tooltip="Make every row add up, through first place"),
        Binding("p", "paste", "paste", tooltip="Paste the whole table from a spreadsheet"),
        Binding("u,ctrl+z", "undo", "undo"),
    ]

    def __init__(self, draft: Draft, key: str, changed: Callable[[Draft], None]) -> None:
        super().__init__()
        self._drafts, self._changed = [draft], changed
        self._grid = grid_of(key, draft.ruleset())
        self._problems = draft.problems()
        self.title, self.sub_title = f"Workshop: {key}", draft.path.name

    @property
    def draft(self) -> Draft:
        return self._drafts[-1]

    @property
    def _table(self) -> PlainTable:
        return self.query_one(PlainTable)

    def body(self) -> ComposeResult:
        about = Static(Content(SPECS[self._grid.key].description), id="about")
        yield Column(about, PlainTable(), DraftStatus())

    def on_mount(self) -> None:
        self._show()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "balance" and not self._grid.can_balance:
            return False
        if action == "paste":
            return self._grid.key == "levels" or self._grid.can_balance
        if action == "undo":
            return len(self._drafts) > 1 or None
        return bool(self._grid.cells) or action not in ("edit", "delete", "balance") or None

    def on_key(self, event: events.Key) -> None:
        if not event.is_printable or not event.character:
            return
        if isinstance(dialog := self.app.screen, ValueDialog):
            event.stop()
            dialog.type_ahead(event.character)
        elif event.character in "0123456789$":
            self.action_edit(event.character)

    def on_data_table_cell_selected(self) -> None:
        self.action_edit()

    def on_data_table_cell_highlighted(self) -> None:
        # The first and last columns are only to be read.
        column = self._table.cursor_column
        if column != (inside := min(max(column, 1), len(self._grid.headings))):
            self._table.move_cursor(column=inside)
        self._show_verdict()

    def action_edit(self, begun: str = "") -> None:
        grid, (row, column) = self._grid, self._table.cursor_coordinate
        column -= 1
        if not 0 <= column < len(grid.headings) or not grid.cells or not self.is_active:
            return
        # A row with no label of its own goes by its first cell, the number of entrants.
        where = grid.label(row) or (f"{grid.cells[row][0]} entrants" if column else "This row")
        dialog = ValueDialog(
            f"{where}: {grid.headings[column].lower()}",
            "",
            self.draft,
            lambda typed: self.draft.trying(grid.key, grid.with_cell(row, column, typed)),
            grid.cells[row][column],
            begun=begun,
        )
        self.ask(dialog, self._take)

    def action_add(self) -> None:
        self._change(self._grid.with_row_after(self._table.cursor_row))
        self._table.move_cursor(row=self._table.cursor_row + 1)

    def action_delete(self) -> None:
        self._change(self._grid.without_row(self._table.cursor_row))

    def action_balance(self) -> None:
        if isinstance(self._grid, KeyedGrid):
            self._change(self._grid.balanced())

    def action_paste(self) -> None:
        self.ask(PasteScreen(BLINDS if self._grid.key == "levels" else PAYOUTS), self._paste)

    def _paste(self, pasted: str) -> None:
        draft = self.draft.with_text(self.draft.text)
        if self._grid.key == "levels":
            settings = blind_settings(read_blinds(pasted), draft.ruleset().starting_chips)
        else:
            settings = payout_settings(read_payouts(pasted))
        for key, value in settings.items():
            draft.set(key, value)
        self._take(draft)

    def action_undo(self) -> None:
        self._drafts.pop()
        self._show()

    def _change(self, value: Any) -> None:
        self._take(self.draft.trying(self._grid.key, value))

    def _take(self, draft: Draft) -> None:
        self._drafts.append(draft)
        self._show()

    def _show(self) -> None:
        grid = self._grid = grid_of(self._grid.key, self.draft.ruleset())
        self._problems = self.draft.problems()
        faulty = {grid.row_of(problem) for problem in self._problems}
        table = self._table
        (row, column), scrolled = table.cursor_coordinate, table.scroll_y
        table.clear(columns=True)
        # Widths are given, since the table goes on drawing with those that it guessed at first.
        table.add_column("", width=8 if grid.label(0) else 1)
        for index, heading in enumerate(grid.headings):
            width = max(5, len(heading), *(len(cells[index]) for cells in grid.cells))
            table.add_column(Text(heading, justify="right"), width=width)
        remarks = [grid.remark(index) for index in range(len(grid.cells))]
        table.add_column("", width=2 + max(map(len, remarks), default=0))
        for index, cells in enumerate(grid.cells):
            mark = "! " if index in faulty else "  "
            style = f"bold {self.look.palette.bad}" if index in faulty else "dim"
            table.add_row(
                Text(grid.label(index), "bold"),
                *(Text(cell or "·", "" if cell else "dim", justify="right") for cell in cells),
                Text(mark + remarks[index], style),
            )
        table.scroll_y = scrolled
        table.move_cursor(row=row, column=max(column, 1))
        self._show_verdict()
        self.refresh_bindings()
        self._changed(self.draft)

    def _show_verdict(self) -> None:
        row = self._table.cursor_row
        here = next((one for one in self._problems if self._grid.row_of(one) == row), None)
        fine = (
            "It all adds up." if self._grid.cells else "The table is empty. Press a to add a row."
        )
        self.query_one(DraftStatus).show(self._problems, here, fine)
