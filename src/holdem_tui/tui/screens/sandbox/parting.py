"""One hand under the old rules and the new, line by line."""

from collections.abc import Sequence
from itertools import groupby

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from holdem_tui.sandbox.parting import Row
from holdem_tui.text import counted
from holdem_tui.tui.shell.page import Page

# Rows that are alike are left out, but for so many beside each that differs.
_CONTEXT = 2


class PartingScreen(Page[None]):
    TITLE = "The same hand under both rules"
    HELP = (
        "Both sides have the same cards and the same moves. A move that the old rules refuse "
        "becomes the nearest that they allow, and a player with an extra turn calls. "
        "A line marked ≠ is one at which the two part."
    )
    AUTO_FOCUS = "VerticalScroll"
    DEFAULT_CSS = """
    PartingScreen #changes { padding: 0 1; max-height: 3; color: $accent; }
    PartingScreen .side { width: 1fr; padding: 0 1; }
    PartingScreen .mark { width: 1; color: $accent; }
    PartingScreen .names { background: $surface; text-style: bold; padding-right: 1; }
    PartingScreen VerticalScroll { scrollbar-gutter: stable; }
    PartingScreen .alike { color: $text-muted; }
    PartingScreen .parted { background: $accent 12%; }
    PartingScreen .gap { color: $text-muted; text-align: center; }
    """
    BINDINGS = [
        Binding("a", "whole", "whole hand", tooltip="Show the whole hand, or only where it parts"),
        Binding("y,enter", "back", show=False),
    ]

    def __init__(self, rows: Sequence[Row], changes: str) -> None:
        super().__init__()
        self._rows, self._changes = rows, changes
        parted = sum(row.differs for row in rows)
        self._is_whole = not parted
        self.sub_title = f"they part at {counted(parted, 'line')}" if parted else "they do not part"

    def body(self) -> ComposeResult:
        yield Static(Content(self._changes), id="changes")
        yield self._line("Before", "", "Now", classes="names")
        yield VerticalScroll(*self._lines())

    async def action_whole(self) -> None:
        self._is_whole = not self._is_whole
        scroll = self.query_one(VerticalScroll)
        await scroll.remove_children()
        await scroll.mount_all(self._lines())

    def _lines(self) -> ComposeResult:
        def is_shown(index: int) -> bool:
            near = self._rows[max(0, index - _CONTEXT) : index + _CONTEXT + 1]
            return self._is_whole or any(row.differs for row in near)

        for shown, group in groupby(enumerate(self._rows), lambda pair: is_shown(pair[0])):
            rows = [row for _, row in group]
            if not shown:
                yield Static(f"({counted(len(rows), 'line')} alike)", classes="gap")
            for row in rows if shown else ():
                mark, kind = ("≠", "parted") if row.differs else ("", "alike")
                yield self._line(row.before, mark, row.after, classes=kind)

    def _line(self, left: str, mark: str, right: str, classes: str) -> HorizontalGroup:
        before, after = (
            Static(self.look.with_cards(text), classes="side") for text in (left, right)
        )
        return HorizontalGroup(before, Static(mark, classes="mark"), after, classes=classes)
