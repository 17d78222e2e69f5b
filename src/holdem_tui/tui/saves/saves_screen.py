"""The list of saves: go on with one, look at its hands, rename it or delete it."""

from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Static

from holdem_tui import paths
from holdem_tui.saves.catalogue import delete_save, list_saves, rename_save
from holdem_tui.text import counted
from holdem_tui.tui.dialogs import ConfirmDialog, PromptDialog
from holdem_tui.tui.page import Page
from holdem_tui.tui.saves.saves_table import SavesTable
from holdem_tui.tui.widgets.column import Column

_NEED_A_SAVE = ("open", "rename", "delete", "hands")


class SavesScreen(Page[None]):
    TITLE = "Saved games"
    HELP = (
        "Every game is saved as it is played, in a file of its own. To keep a copy or to move a "
        "game to another computer, leave the game and copy its file."
    )
    AUTO_FOCUS = "SavesTable"
    DEFAULT_CSS = """
    SavesScreen { align: center middle; }
    SavesScreen SavesTable { margin: 1 1 0 1; }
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
        self._table = SavesTable()

    def body(self) -> ComposeResult:
        yield Column(self._table, Static(id="note", markup=False))

    def on_mount(self) -> None:
        self._refresh_list()

    def look_changed(self) -> None:
        self._table.show(self._table.saves)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action not in _NEED_A_SAVE or bool(self._table.saves)

    def on_data_table_row_selected(self) -> None:
        self.action_open()

    def on_data_table_row_highlighted(self) -> None:
        lines = ["There are no saves yet. Every game that you play will be here.", ""]
        if self._table.saves:
            save = self._table.chosen
            name, game, _, progress = save.columns()
            lines = [f"{name}: {game}, {counted(save.hands, 'hand')}.", f"{progress}."]
            lines = [f"{name} {save.problem}.", ""] if save.problem else lines
        self.query_one("#note", Static).update("\n".join([*lines, f"Kept in {paths.saves()}"]))

    def action_open(self) -> None:
        from holdem_tui.saves.opening import open_save
        from holdem_tui.tui.saves.resuming import screen_for

        if self.app.screen is self:
            self.app.push_screen(screen_for(open_save(self._table.chosen.name)), self._refresh_list)

    def action_hands(self) -> None:
        from holdem_tui.lab.logbooks import logbook_of_save
        from holdem_tui.tui.history.list_screen import HandListScreen

        self.app.push_screen(HandListScreen(logbook_of_save(self._table.chosen.name)))

    def action_rename(self) -> None:
        name = self._table.chosen.name
        dialog = PromptDialog("Rename", "", partial(rename_save, name), name)
        self.app.push_screen(dialog, self._refresh_list)

    def action_delete(self) -> None:
        name = self._table.chosen.name
        dialog = ConfirmDialog("Delete this save?", f"{name} and all its hands will go for good.")
        self.app.push_screen(dialog, partial(self._delete, name))

    def _delete(self, name: str, agreed: bool | None) -> None:
        if agreed:
            delete_save(name)
            self._refresh_list()

    def _refresh_list(self, chosen: str | None = None) -> None:
        self._table.show(list_saves(), chosen)
        self.on_data_table_row_highlighted()
        self.refresh_bindings()
