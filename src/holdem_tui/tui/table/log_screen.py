"""The whole log, for a terminal with no room for it beside the table."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding

from holdem_tui.history.narration.line import Line
from holdem_tui.tui.page import Page
from holdem_tui.tui.table.log import TableLog


class LogScreen(Page[None]):
    TITLE = "Log"
    HELP = "Everything said at your table and in the room, with the newest at the bottom."
    DEFAULT_CSS = "LogScreen { align-horizontal: center; } LogScreen TableLog { max-width: 100; }"
    BINDINGS = [
        Binding("up", "move(1)", "earlier", key_display="↑"),
        Binding("down", "move(-1)", "later", key_display="↓"),
        Binding("pageup", "move(20)", "a page earlier", show=False),
        Binding("pagedown", "move(-20)", "a page later", show=False),
        Binding("l", "back", show=False),
    ]

    def __init__(self, lines: Sequence[Line]) -> None:
        super().__init__()
        self._log = TableLog(lines)

    def body(self) -> ComposeResult:
        yield self._log

    def action_move(self, rows: int) -> None:
        self._log.scroll_back(rows)
