"""Entering a real night's result, a player a line."""

from collections.abc import Callable, Mapping
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Input, Static

from holdem_tui.errors import HoldemError
from holdem_tui.league.season.entry import ResultEntry, without_place
from holdem_tui.league.season.grids import Cell, Grid, GridRow
from holdem_tui.league.season.state import Season
from holdem_tui.text import dollars, listed, ordinal
from holdem_tui.tui.screens.season.grid_view import GridView
from holdem_tui.tui.shell.dialogs import ConfirmDialog
from holdem_tui.tui.shell.page import Page

_HOW = "Type the first letters of a name, and enter. The winner comes first."
_MOST_OFFERED = 6


class _Line(Input):
    """It runs `keys` itself: a binding would overtake, or fall behind, a quick typist's letters."""

    BINDINGS = [Binding("enter", "screen.enter", "next/save")]

    def __init__(
        self, keys: Mapping[str, Callable[[], object]], take_lines: Callable[[list[str]], object]
    ) -> None:
        super().__init__(max_length=300, compact=True, select_on_focus=False)
        self._keys, self._take_lines = {"backspace": self.action_delete_left, **keys}, take_lines

    def on_key(self, event: events.Key) -> None:
        if event.key in self._keys:
            event.prevent_default()
            event.stop()
            if self.screen.is_active:
                self._keys[event.key]()

    def on_paste(self, event: events.Paste) -> None:
        if len(lines := [line for line in event.text.splitlines() if line.strip()]) > 1:
            event.prevent_default()
            event.stop()
            self._take_lines(lines)


class ResultScreen(Page[Season]):
    """It gives the season with the result in it, once `keep` has taken that."""

    HELP = """
Type the first letters of each name and press enter, the winner first. Tab takes the name that is \
offered, and then the next. A newcomer's name starts with +. A list may be pasted.

After a name may come who knocked them out, and counts: "gus by hana", "hana k3 r1". Name who \
knocked out last week's winner, or the bounty on them is not paid. Two who shared a knock-out are \
joined by &.

Up and down go back to a line, to change it or, once it is empty, to take it out. Enter on the \
empty last line saves.
"""
    AUTO_FOCUS = "Input"
    DEFAULT_CSS = """
    ResultScreen #offers, ResultScreen #hints { height: auto; min-height: 1; padding: 0 2; }
    ResultScreen #hints { color: $text-muted; }
    ResultScreen #typing { height: 1; padding: 0 2; background: $surface; layout: horizontal; }
    ResultScreen #place { width: 7; color: $accent; text-style: bold; }
    ResultScreen Input { width: 1fr; }
    """
    BINDINGS = [
        Binding("tab", "complete", "complete", tooltip="Complete the name"),
        Binding("up", "go(-1)", "line", key_display="↑↓", tooltip="Another line"),
        Binding("shift+up", "move(-1)", "move", key_display="shift+↑↓", tooltip="Move the player"),
        Binding("ctrl+r", "reverse", "turn round an order typed from the first out", show=False),
        Binding("f1", "help", "help", key_display="F1", tooltip="Keys and help"),
    ]

    def __init__(self, entry: ResultEntry, keep: Callable[[Season], object]) -> None:
        super().__init__()
        self._entry, self._keep = entry, keep
        self._row = len(entry.placings)
        keys: dict[str, Callable[[], object]] = {
            "enter": self.action_enter,
            "tab": self.action_complete,
            "up": partial(self.action_go, -1),
            "down": partial(self.action_go, 1),
            "shift+up": partial(self.action_move, -1),
            "shift+down": partial(self.action_move, 1),
        }
        self._line, self._table = _Line(keys, self._take_lines), GridView()
        self._table.can_focus = False
        # While tab goes through the names on offer: the text as it was typed, and how many tabs.
        self._cycle: tuple[str, int] | None = None
        self._known_text = ""
        # The rest of a pasted list.
        self._waiting: list[str] = []
        is_next = entry.week == entry.season.week
        self.title = "Enter the result" if is_next else "Correct the result"
        self.sub_title = entry.season.night_name(entry.week)

    def body(self) -> ComposeResult:
        yield self._table
        yield Horizontal(Static(id="place"), self._line, id="typing")
        yield Static(id="offers")
        hints = f"After a name: {', '.join(self._entry.hints())}. A newcomer is +Name."
        yield Static(hints, id="hints", markup=False)

    def on_mount(self) -> None:
        self._go_to(self._row)

    def on_input_changed(self) -> None:
        if self._line.value != self._known_text:
            self._cycle, self._known_text = None, self._line.value
            self._offer()

    def on_data_table_row_selected(self, event: GridView.RowSelected) -> None:
        self.action_go(event.cursor_row - self._row)

    def action_enter(self) -> None:
        is_done = self._row == len(self._entry.placings) and not self._line.value.strip()
        if is_done and not self._waiting:
            self._ask_to_save()
        elif self._take_line():
            self._take_lines(self._waiting)

    def action_complete(self) -> None:
        is_going_on = self._cycle is not None and self._line.value == self._known_text
        typed, tabs = self._cycle if self._cycle and is_going_on else (self._line.value, 0)
        if names := self._entry.completions(typed, self._row):
            self._cycle = (typed, tabs + 1)
            self._set_text(self._entry.completed(typed, names[tabs % len(names)]))
            self._offer()

    def action_go(self, by: int) -> None:
        if self._take_line():
            self._go_to(min(max(self._row + by, 0), len(self._entry.placings)))

    def action_move(self, by: int) -> None:
        if self._take_line():
            self._go_to(self._entry.move(self._row, by))

    def action_reverse(self) -> None:
        if self._take_line():
            self._entry.placings.reverse()
            self._go_to(len(self._entry.placings))

    def action_back(self) -> None:
        if not self._entry.is_changed:
            self.close()
            return
        self.confirm(ConfirmDialog("Leave without saving?", "What you typed is lost."), self._leave)

    def _leave(self) -> None:
        self.call_later(self.close)

    def _take_line(self) -> bool:
        """False if the line is refused, and then it says why."""
        # Or news of its last letter, which is still on the way, would wipe out the reason.
        self._known_text = self._line.value
        try:
            self._entry.enter(self._line.value, self._row)
        except HoldemError as error:
            rest = f" Then {len(self._waiting)} more will be pasted." * bool(self._waiting)
            self._say(Content.styled(error.message + rest, "$error"))
            return False
        return True

    def _take_lines(self, lines: list[str]) -> None:
        """A line that is refused is left to be put right, and the rest wait for it."""
        self._waiting = list(lines)
        self._go_to(len(self._entry.placings))
        while self._waiting:
            self._set_text(without_place(self._waiting.pop(0)))
            if not self._take_line():
                return
            self._go_to(len(self._entry.placings))

    def _ask_to_save(self) -> None:
        entry = self._entry
        try:
            season = entry.finished()
        except HoldemError as error:
            self._say(Content.styled(error.message, "$error"))
            return
        lines = [f"{entry.placings[0].name} won, and {len(entry.placings)} played."]
        lines += [f"New to the league: {listed(entry.newcomers)}."] * bool(entry.newcomers)
        if entry.week < season.first_week:
            lines.append("The week's points will be those shown, in place of the sheet's.")
        text = "\n".join(filter(None, [*lines, entry.warning()]))

        def save() -> None:
            self._keep(season)
            self.call_later(self.close, season)

        self.confirm(ConfirmDialog(f"Save {(self.sub_title or '').lower()}?", text), save)

    def _go_to(self, row: int) -> None:
        self._row, self._cycle = row, None
        self._table.show(self._grid(), None)
        self._table.move_cursor(row=row, animate=False)
        self.query_one("#place", Static).update(ordinal(row + 1))
        self._set_text(self._entry.text_of(row))
        self._offer()

    def _set_text(self, text: str) -> None:
        self._line.value = self._known_text = text
        self._line.cursor_position = len(text)

    def _offer(self) -> None:
        typed, tabs = self._cycle or (self._line.value, 1)
        if not typed.strip():
            is_last = self._row == len(self._entry.placings)
            ready = f"Enter saves. {self._entry.warning()}" if self._row > 1 else _HOW
            self._say(Content(ready if is_last else "Enter takes this line out."))
            return
        names = self._entry.completions(typed, self._row)
        at = (tabs - 1) % max(1, len(names))
        first, *rest = (names[at:] + names[:at])[:_MOST_OFFERED] or [""]
        self._say(
            Content.assemble((first, "bold reverse $accent"), "".join(f"  {n}" for n in rest))
        )

    def _say(self, words: Content) -> None:
        self.query_one("#offers", Static).update(words)

    def _grid(self) -> Grid:
        entry, lines = self._entry, []
        finishes = {finish.name: finish for finish in entry.finishes()}
        for row, placing in enumerate(entry.placings):
            figures = ["", "", ""]
            if finish := finishes.get(placing.name):
                money = (dollars(cents) if cents else "" for cents in (finish.prize, finish.bounty))
                figures = [f"{finish.points:,}", *money]
            told = Cell(entry.text_of(row).removeprefix(placing.name).strip(), "faint")
            cells = [Cell(ordinal(row + 1)), Cell(placing.name), *map(Cell, figures), told]
            lines.append(GridRow(cells, placing.name))
        lines.append(GridRow([Cell(ordinal(len(lines) + 1), "faint"), *[Cell("")] * 5]))
        headings = ["Place", "Player", "Points", "Prize", "Bounty", ""]
        return Grid(headings, lines, frozenset({"Player", ""}))
