"""The desk's other pages: the seats and the log. The clock runs on in their title bars."""

from rich.columns import Columns
from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.widgets import Static

from holdem_tui.desk import papers, timing
from holdem_tui.desk.desk import Desk
from holdem_tui.league.tournament.state import Table as Seats
from holdem_tui.saves.desk import DeskSave
from holdem_tui.tui.screens.desk import face
from holdem_tui.tui.shell.page import Page
from holdem_tui.tui.widgets.look import Look, as_rich_text


class DeskPage(Page[None]):
    AUTO_FOCUS = "VerticalScroll"
    DEFAULT_CSS = "DeskPage VerticalScroll { padding: 1 2 0 2; }"

    def __init__(self, save: DeskSave) -> None:
        super().__init__()
        self._save, self._text = save, Static()
        self._shown = -1

    def body(self) -> ComposeResult:
        yield VerticalScroll(self._text)

    def on_mount(self) -> None:
        self.follow()

    def look_changed(self) -> None:
        self.draw()

    def follow(self) -> None:
        """The desk calls this as its clock ticks."""
        save = self._save
        if save.desk.is_on:
            running = f"{face.period(save.desk)}, {face.time_text(save.desk)}"
            self.sub_title = "The clock needs an answer: esc" if save.gap else running
        if self._shown != len(save.log):
            self._shown = len(save.log)
            self.draw()

    def draw(self) -> None:
        raise NotImplementedError


class SeatsScreen(DeskPage):
    TITLE = "Seats"
    HELP = "To change a seat, go back and press p. The page to print has the blinds and the seats."
    BINDINGS = [
        Binding("enter,t", "back", show=False),
        Binding("space", "start", "start the clock"),
        Binding("e", "print", "print", tooltip="A page with the blinds and the seats"),
    ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        state = self._save.desk.state
        return action != "start" or not (state.ran or state.is_running or self._save.desk.is_over)

    def action_start(self) -> None:
        self._save.pause_or_resume()
        self.close()

    def action_print(self) -> None:
        print_sheets(self, self._save.desk)

    def draw(self) -> None:
        desk = self._save.desk
        parts = [seat_list(desk, table, self.look) for table in desk.night.tables.values()]
        if standby := desk.night.standby:
            parts.append(_numbered("Standby", self.look))
            for number, entry in enumerate(standby, 1):
                parts[-1].add_row(str(number), Text(entry.name))
        self._text.update(Columns(parts, padding=(1, 5)))


def print_sheets(page: Page[None], desk: Desk) -> None:
    page.export("page to print", f"{desk.title} sheets", ".html", papers.print_page(desk))


def seat_list(desk: Desk, table: Seats, look: Look) -> Table:
    """The button is marked only until the first hand, after which the desk cannot know it."""
    state, seats = desk.state, _numbered(desk.table_name(table.number).capitalize(), look)
    for seat in range(1, desk.rules.table_size + 1):
        name = table.seats.get(seat, "")
        marks = {
            "button": seat == table.drawn_button and not state.ran,
            "bounty": name == desk.night.target,
            "time-out": name in timing.time_outs(desk),
            "warned": name in state.warnings,
            "owes": name in state.owing,
        }
        notes = "".join(f" {mark}" for mark, applies in marks.items() if applies)
        seats.add_row(str(seat), Text.assemble((name, "bold"), (notes, look.palette.faint)))
    return seats


def _numbered(title: str, look: Look) -> Table:
    table = Table(box=None, padding=(0, 1, 0, 0), header_style=f"bold {look.palette.accent}")
    table.add_column(justify="right", style=look.palette.faint)
    table.add_column(Text(title), overflow="fold")
    return table


class NightLogScreen(DeskPage):
    TITLE = "The night's log"
    HELP = (
        "Everything that was entered or called, with the time. What was undone stays, and says so."
    )
    BINDINGS = [
        Binding("enter,l", "back", show=False),
        Binding("e", "export", "export", tooltip="Write it to a text file"),
    ]

    def action_export(self) -> None:
        self.export("log", f"{self._save.desk.title} log", ".txt", papers.log_text(self._save.log))

    def draw(self) -> None:
        table, palette = Table.grid(padding=(0, 2)), self.look.palette
        table.add_column(style=palette.faint, no_wrap=True)
        styles = {"call": palette.accent, "colour-up": palette.accent, "result": "bold"}
        for note in self._save.log:
            text = as_rich_text(self.look.with_cards(note.text))
            text.style = styles.get(note.tone, "")
            table.add_row(papers.time_of_day(note.at), text)
        self._text.update(table)
        self.query_one(VerticalScroll).scroll_end(animate=False)
