"""The list of saves: go on with one, look at its hands, rename it or delete it."""

from functools import partial

from rich.cells import cell_len
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import DataTable, Static

from holdem_tui import paths
from holdem_tui.saves.catalogue import COLUMNS, Summary, delete_save, list_saves, rename_save
from holdem_tui.text import counted
from holdem_tui.tui.canvas import fit
from holdem_tui.tui.dialogs import ConfirmDialog, PromptDialog
from holdem_tui.tui.page import Page

_NEED_A_SAVE = ("open", "rename", "delete", "hands")
# From this width on, names are whole and each game has a column.
_WIDE = 116


class SavesScreen(Page[None]):
    TITLE = "Saved games"
    HELP = (
        "Every game is saved as it is played, in a file of its own. To keep a copy or to move a "
        "game to another computer, leave the game and copy its file."
    )
    AUTO_FOCUS = "DataTable"
    DEFAULT_CSS = """
    SavesScreen DataTable, SavesScreen DataTable:focus {
        height: 1fr; margin: 1 1 0 1; background: $background; background-tint: 0%;
        scrollbar-size-horizontal: 1;
    }
    SavesScreen #note {
        height: 3; padding: 0 2; color: $text-muted; text-wrap: nowrap; text-overflow: ellipsis;
    }
    """
    BINDINGS = [
        Binding("enter", "open", "open", priority=True),
        Binding("h", "hands", "hands", tooltip="Its hands, and statistics"),
        Binding("r", "rename", "rename"),
        Binding("d,delete", "delete", "delete", key_display="d"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._saves: list[Summary] = []

    @property
    def _chosen(self) -> Summary:
        return self._saves[min(self.query_one(DataTable).cursor_row, len(self._saves) - 1)]

    def body(self) -> ComposeResult:
        yield DataTable(cursor_type="row")
        yield Static(id="note", markup=False)

    def on_mount(self) -> None:
        self._refresh_list()

    def on_resize(self, event: events.Resize) -> None:
        self._show(self._chosen.name if self._saves else "")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action not in _NEED_A_SAVE or bool(self._saves)

    def on_data_table_row_selected(self) -> None:
        self.action_open()

    def on_data_table_row_highlighted(self) -> None:
        lines = ["There are no saves yet. Every game that you play will be here.", ""]
        if self._saves:
            save = self._chosen
            name, game, _, progress = save.columns()
            lines = [f"{name}: {game}, {counted(save.hands, 'hand')}.", f"{progress}."]
            lines = [f"{name} {save.problem}.", ""] if save.problem else lines
        self.query_one("#note", Static).update("\n".join([*lines, f"Kept in {paths.saves()}"]))

    def action_open(self) -> None:
        from holdem_tui.saves.opening import open_save
        from holdem_tui.tui.saves.resuming import screen_for

        if self.app.screen is self:
            self.app.push_screen(screen_for(open_save(self._chosen.name)), self._refresh_list)

    def action_hands(self) -> None:
        from holdem_tui.lab.logbooks import logbook_of_save
        from holdem_tui.tui.history.list_screen import HandListScreen

        self.app.push_screen(HandListScreen(logbook_of_save(self._chosen.name)))

    def action_rename(self) -> None:
        name = self._chosen.name
        dialog = PromptDialog("Rename", "", partial(rename_save, name), name)
        self.app.push_screen(dialog, self._refresh_list)

    def action_delete(self) -> None:
        name = self._chosen.name
        dialog = ConfirmDialog("Delete this save?", f"{name} and all its hands will go for good.")
        self.app.push_screen(dialog, partial(self._delete, name))

    def _delete(self, name: str, agreed: bool | None) -> None:
        if agreed:
            delete_save(name)
            self._refresh_list()

    def _refresh_list(self, _: object = None) -> None:
        chosen = self._chosen.name if self._saves else ""
        self._saves = list_saves()
        self._show(chosen)

    def _show(self, chosen: str) -> None:
        table: DataTable[Text] = self.query_one(DataTable)
        place = table.cursor_row
        table.clear(columns=True)
        rows = [dict(zip(COLUMNS, save.columns(), strict=True)) for save in self._saves]
        widths = _widths(rows, self.app.size.width)
        for heading, width in widths.items():
            table.add_column(heading, width=width)
        palette = self.look.palette
        for save, row in zip(self._saves, rows, strict=True):
            style = palette.bad if save.problem else palette.faint if save.is_over else ""
            table.add_row(*(Text(fit(row[column], most), style) for column, most in widths.items()))
        names = [save.name for save in self._saves]
        table.move_cursor(row=names.index(chosen) if chosen in names else place)
        self.on_data_table_row_highlighted()
        self.refresh_bindings()


def _widths(rows: list[dict[str, str]], room: int) -> dict[str, int]:
    """The columns to show. Progress takes what the others leave."""
    limits = {"Name": 40, "Game": 24} if room >= _WIDE else {"Name": 22}
    widths = {
        heading: min(most, max([len(heading), *(cell_len(row[heading]) for row in rows)]))
        for heading, most in (limits | {"Played": 16}).items()
    }
    # Each column has a space on either side, and the table a margin and a scroll bar.
    return widths | {"Progress": max(room - sum(widths.values()) - 2 * len(widths) - 5, 8)}
