"""Choosing whose hands to look back on: a save's, or a file's."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from holdem_tui.errors import HoldemError
from holdem_tui.history.logbook import Logbook, logbook_of_file
from holdem_tui.lab.logbooks import logbook_of_save
from holdem_tui.paths import typed_path
from holdem_tui.saves.catalogue import list_saves
from holdem_tui.tui.dialogs import PromptDialog
from holdem_tui.tui.history.list_screen import HandListScreen, screen_for
from holdem_tui.tui.history.statistics_screen import StatisticsScreen
from holdem_tui.tui.learn.menu import BareList
from holdem_tui.tui.page import Page

_NAME_WIDTH = 26


class HistoryScreen(Page[None]):
    TITLE = "History"
    AUTO_FOCUS = "OptionList"
    HELP = """
Every saved game keeps its hands. Choose one to step through them, play one again, or see \
everyone's statistics.

Other people's hands open too, from a file in the PHH format (.phh or .phhs).
"""
    DEFAULT_CSS = """
    HistoryScreen #lead { padding: 1 2; color: $text-muted; }
    HistoryScreen BareList { height: 1fr; background: $background; }
    """
    BINDINGS = [
        Binding("enter", "hands", "hands", priority=True, tooltip="This game's hands"),
        Binding("s", "statistics", "statistics", tooltip="Everyone's habits and results"),
        Binding("o", "open_file", "open a file", tooltip="Open a PHH file"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._saves = [save for save in list_saves() if save.hands and not save.problem]
        self._list = BareList(
            *(
                Content.assemble(
                    " ",
                    Content.styled(save.name, "bold").truncate(
                        _NAME_WIDTH, ellipsis=True, pad=True
                    ),
                    f" {save.played.astimezone():%d %b %H:%M}  ",
                    (save.progress, "dim"),
                )
                for save in self._saves
            )
        )

    def body(self) -> ComposeResult:
        lead = "Which game?" if self._saves else "No hands yet. Play a game, or open a file with o."
        yield Static(lead, id="lead")
        yield self._list

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action not in ("hands", "statistics") or bool(self._saves)

    def on_option_list_option_selected(self) -> None:
        self.action_hands()

    def _chosen(self) -> Logbook:
        return logbook_of_save(self._saves[self._list.highlighted or 0].name)

    def action_hands(self) -> None:
        self.app.push_screen(HandListScreen(self._chosen()))

    def action_statistics(self) -> None:
        self.app.push_screen(StatisticsScreen(self._chosen()))

    def action_open_file(self) -> None:
        def opened(logbook: Logbook | None) -> None:
            if logbook is not None:
                self.app.push_screen(screen_for(logbook))

        dialog = PromptDialog("Open a file", "The path of a .phh or .phhs file.", _open)
        self.app.push_screen(dialog, opened)


def _open(typed: str) -> Logbook:
    try:
        # A file dragged into a terminal arrives in quotes.
        path = typed_path(typed.strip().strip("'\""))
        is_file = path.is_file()
    except (OSError, RuntimeError, ValueError):
        is_file = False
    if not is_file:
        raise HoldemError("There is no such file.")
    return logbook_of_file(path)
