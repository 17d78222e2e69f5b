"""The saved games: one screen to resume and manage them, and one to look through their hands."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from pathlib import Path

from rich.cells import cell_len
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Static

from holdem_tui import paths
from holdem_tui.errors import HoldemError
from holdem_tui.saves.backups import (
    Restoration,
    back_up,
    backup_path,
    latest_backup,
    plan_restore,
    restore,
)
from holdem_tui.saves.catalogue import COLUMNS, SaveSummary, delete_save, list_saves, rename_save
from holdem_tui.saves.folder import SUFFIX, unused_names
from holdem_tui.text import counted
from holdem_tui.tui.shell.dialogs import (
    Choice,
    ChoiceDialog,
    ConfirmDialog,
    MessageDialog,
    PromptDialog,
)
from holdem_tui.tui.shell.page import Column, Page
from holdem_tui.tui.shell.parsing import file_from, path_from
from holdem_tui.tui.widgets.canvas import fit
from holdem_tui.tui.widgets.look import look_of
from holdem_tui.tui.widgets.tables import PlainTable

_NEED_A_SAVE = ("open", "rename", "delete", "hands", "back_up")


# From this width on, each game has a column.
_WIDE = 96


class SavesTable(PlainTable):
    """A line a save, with as much about each as there is room for."""

    DEFAULT_CSS = "SavesTable { height: 1fr; margin: 0 1; }"

    def __init__(self) -> None:
        super().__init__(cursor_type="row")
        self.saves: Sequence[SaveSummary] = ()

    @property
    def chosen(self) -> SaveSummary:
        return self.saves[min(self.cursor_row, len(self.saves) - 1)]

    def show(self, saves: Sequence[SaveSummary], chosen: str | None = None) -> None:
        """The cursor goes to the save called `chosen`, or else stays on the one that it was on."""
        chosen = chosen or (self.chosen.name if self.saves else "")
        place, self.saves = self.cursor_row, saves
        self.clear(columns=True)
        self.show_header = bool(saves)
        rows = [dict(zip(COLUMNS, save.columns(), strict=True)) for save in saves]
        widths = _widths(rows, self.size.width)
        for heading, width in widths.items():
            self.add_column(heading, width=width)
        palette = look_of(self).palette
        for save, row in zip(saves, rows, strict=True):
            style = palette.bad if save.problem else palette.faint if save.is_over else ""
            self.add_row(*(Text(fit(row[column], most), style) for column, most in widths.items()))
        names = [save.name for save in saves]
        self.move_cursor(row=names.index(chosen) if chosen in names else place)

    def on_resize(self) -> None:
        self.show(self.saves)


def _widths(rows: list[dict[str, str]], room: int) -> dict[str, int]:
    """The columns to show. Progress takes what the others leave."""
    limits = {"Name": 22, "Game": 18} if room >= _WIDE else {"Name": 22}
    widths = {
        heading: min(most, max([len(heading), *(cell_len(row[heading]) for row in rows)]))
        for heading, most in (limits | {"Played": 16}).items()
    }
    # Each column has a space on either side, and the table a scroll bar.
    return widths | {"Progress": max(room - sum(widths.values()) - 2 * len(widths) - 3, 8)}


class SaveListScreen(Page[None]):
    """A `SavesTable`. The screens that it opens are imported late, so that it opens fast."""

    AUTO_FOCUS = "SavesTable"

    def __init__(self) -> None:
        super().__init__()
        self._table = SavesTable()

    def look_changed(self) -> None:
        self._table.show(self._table.saves)

    def action_hands(self) -> None:
        from holdem_tui.tui.screens.history.hands import hands_of_save

        self.app.push_screen(hands_of_save(self._table.chosen.name))


class SavesScreen(SaveListScreen):
    TITLE = "Saved games"
    HELP = (
        "Every game is saved as it is played, in a file of its own. To keep a copy or to move a "
        "game to another computer, back it up to a file, and restore that file there."
    )
    DEFAULT_CSS = """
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
        Binding("b", "back_up", "backup", tooltip="Copy it to a file"),
        Binding("o", "restore", "restore", tooltip="Bring a save back from a backup"),
    ]

    def body(self) -> ComposeResult:
        yield Column(self._table, Static(id="note", markup=False))

    def on_mount(self) -> None:
        self._refresh_list()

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
        from holdem_tui.tui.screens.resume import screen_of

        if self.app.screen is self:
            self.app.push_screen(screen_of(self._table.chosen.name), self._refresh_list)

    def action_rename(self) -> None:
        name = self._table.chosen.name
        dialog = PromptDialog("Rename", "", partial(rename_save, name), name)
        self.app.push_screen(dialog, self._refresh_list)

    def action_delete(self) -> None:
        name = self._table.chosen.name
        dialog = ConfirmDialog("Delete this save?", f"{name} and all its hands will go for good.")
        self.confirm(dialog, partial(self._delete, name))

    def _delete(self, name: str) -> None:
        delete_save(name)
        self._refresh_list()

    def action_back_up(self) -> None:
        name = self._table.chosen.name
        usual = paths.backups() / f"{name} {datetime.now().astimezone():%Y-%m-%d %H.%M}{SUFFIX}"

        def write(file: Path, *, replace: bool = False) -> None:
            made = back_up(name, file, replace=replace)
            text = f"{name} is backed up to {file}\n\n{made.outline()}."
            self.app.push_screen(MessageDialog("Backed up", text))

        def chosen(file: Path) -> None:
            if file.exists():
                dialog = ConfirmDialog("Replace this file?", f"{file} is already there.")
                self.confirm(dialog, partial(write, file, replace=True))
            else:
                write(file)

        def parse(typed: str) -> Path:
            if not typed.strip():
                raise HoldemError("Type the path of a file or a folder.")
            return backup_path(name, path_from(typed))

        text = "The file to write, or a folder to put it in."
        self.ask(PromptDialog(f"Back up {name}", text, parse, str(usual)), chosen)

    def action_restore(self) -> None:
        def parse(typed: str) -> Restoration:
            return plan_restore(file_from(typed))

        text = "The path of a backup, or of a copy of a save. You can drag the file here."
        dialog = PromptDialog("Restore", text, parse, str(latest_backup() or ""))
        self.ask(dialog, self._choose_how_to_restore)

    def _choose_how_to_restore(self, plan: Restoration) -> None:
        if plan.replaces is None:
            self._restore(plan)
            return
        both = plan._replace(name=next(unused_names(plan.name)), replaces=None)
        choices = [
            Choice(both, "Keep both", f"The backup becomes {both.name}."),
            Choice(plan, "Replace the save", "What it holds goes for good."),
        ]
        title = f"There is already a save called {plan.name}"
        self.ask(ChoiceDialog(title, choices, plan.comparison()), self._restore)

    def _restore(self, plan: Restoration) -> None:
        name = restore(plan)
        self._refresh_list(name)
        self.notify(f"Restored {name}.", markup=False)

    def _refresh_list(self, chosen: str | None = None) -> None:
        self._table.show(list_saves(), chosen)
        self.on_data_table_row_highlighted()
        self.refresh_bindings()


class HistoryScreen(SaveListScreen):
    TITLE = "History"
    HELP = """
Every saved game keeps its hands. Choose one to step through them, play one again, or see \
everyone's statistics.

Hands that you played online open too, from a file or a folder: PokerStars, GGPoker, PokerNow's \
log, Open Hand History or PHH. A hand that you played with real cards can be typed in.
"""
    DEFAULT_CSS = """
    HistoryScreen #lead { padding: 1 2; color: $text-muted; }
    """
    BINDINGS = [
        Binding("enter", "hands", "hands", priority=True, tooltip="This game's hands"),
        Binding("s", "statistics", "statistics", tooltip="Everyone's habits and results"),
        Binding("o", "open_file", "open a file", tooltip="Open a file or a folder of hands"),
        Binding("n", "enter_hand", "enter a hand", tooltip="Enter a hand from last night"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._saves = [s for s in list_saves(check_hands=False) if s.hands and not s.problem]

    def body(self) -> ComposeResult:
        lead = "Which game? Or open" if self._saves else "No game has hands yet. Open"
        lead += " hands from a poker site with o,\nor enter a hand from last night with n."
        yield Column(Static(lead, id="lead"), self._table)

    def on_mount(self) -> None:
        self._table.show(self._saves)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action not in ("hands", "statistics") or bool(self._saves)

    def on_data_table_row_selected(self) -> None:
        if self.is_active:
            self.action_hands()

    def action_statistics(self) -> None:
        from holdem_tui.saves.logbooks import logbook_of_save
        from holdem_tui.tui.screens.history.statistics import StatisticsScreen

        self.app.push_screen(StatisticsScreen(logbook_of_save(self._table.chosen.name)))

    def action_enter_hand(self) -> None:
        from holdem_tui.tui.screens.history.entry import EntryScreen

        self.app.push_screen(EntryScreen())

    def action_open_file(self) -> None:
        from holdem_tui.tui.screens.history.imported import open_a_file

        open_a_file(self)
