"""Pasting a table from a spreadsheet, with what was read shown beside it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Static, TextArea
from textual.widgets.text_area import Selection

from holdem_tui.errors import HoldemError
from holdem_tui.rules.formula import rounded
from holdem_tui.rules.pasting.blinds import read_blinds
from holdem_tui.rules.pasting.places import read_payouts, read_points
from holdem_tui.rules.points import Showing, formula_value
from holdem_tui.text import capitalised, clipped, counted, dollars, ordinal
from holdem_tui.tui.shell.page import Column, Page
from holdem_tui.tui.widgets.tables import FiguresTable

# A formula is tried on a night of this many, at $20 each.
_SAMPLE_FIELD = 10


class Preview(NamedTuple):
    """What was read: a sentence, a table with its headings first, and what was passed over."""

    summary: str
    rows: Sequence[Sequence[str]]
    notes: Sequence[str]


class Subject(NamedTuple):
    """Something that can be pasted. `read` raises `HoldemError`."""

    title: str
    about: str
    read: Callable[[str], Preview]


def _blinds(pasted: str) -> Preview:
    read = read_blinds(pasted)
    pauses = {pause.after_level: pause.minutes for pause in read.breaks}
    rows = [["Level", "Blinds", "BB ante" if read.big_blind_antes else "Ante", "Min"]]
    for number, level in enumerate(read.levels, 1):
        blinds = f"{level.small_blind:,}/{level.big_blind:,}"
        rest = (f"{figure:,}" if figure else "" for figure in (level.ante, level.minutes))
        rows.append([str(number), blinds, *rest])
        if number in pauses:
            rows.append(["", "break", "", str(pauses[number])])
    summary = f"{counted(len(read.levels), 'level')}, {counted(len(pauses), 'break')}"
    return Preview(summary, rows, read.notes)


def _payouts(pasted: str) -> Preview:
    read = read_payouts(pasted)
    paid = {f"{n}+": [f"{s.normalize():f}%" for s in row] for n, row in sorted(read.shares.items())}
    paid |= {str(n): [*map(dollars, row)] for n, row in sorted(read.dollars.items())}
    places = range(1, max(map(len, paid.values())) + 1)
    rows = [["Entrants", *map(ordinal, places)], *([n, *row] for n, row in paid.items())]
    kind = "dollars" if read.dollars else "shares"
    summary = f"{kind} by entrants" if len(paid) > 1 or read.dollars else ", ".join(rows[1][1:])
    return Preview(summary, rows, read.notes)


def _points(pasted: str) -> Preview:
    read = read_points(pasted)
    points, heading = list(read.places), "Place"
    if read.formula:
        showings = (
            Showing(_SAMPLE_FIELD, n, purse=20 * _SAMPLE_FIELD) for n in range(1, _SAMPLE_FIELD + 1)
        )
        points = [rounded(formula_value(read.formula, showing), 2) for showing in showings]
        heading = f"Place of {_SAMPLE_FIELD}"
    rows = [[ordinal(place), f"{worth:,}"] for place, worth in enumerate(points, 1)]
    summary = read.formula or ", ".join(map(str, read.places))
    if read.rest:
        rows.append(["the rest", f"{read.rest:,}"])
        summary += f", then {read.rest}"
    return Preview(summary, [[heading, "Points"], *rows], read.notes)


BLINDS = Subject(
    "Blinds",
    "Copy the levels from a spreadsheet or a web page and paste them here, or type one to a line. "
    "Headings, antes, minutes and breaks are read too.",
    _blinds,
)
PAYOUTS = Subject(
    "Payouts",
    "Type percentages, such as 50, 30, 20. Or paste a table with a line for each size of field: "
    "the entrants (10, 5-9 or 20+), then the prizes in percent or dollars.",
    _payouts,
)
POINTS = Subject(
    "Points",
    "Type or paste each place's points, such as 10, 7, 5. Or give a formula of entrants, place, "
    "knockouts, rebuys, all_rebuys, purse and week, such as (entrants - place + 1) ^ 2.",
    _points,
)


class PasteScreen(Page[str]):
    """Gives the text, once it can be read."""

    HELP = (
        "Paste with your terminal's own key, which is usually ctrl+shift+v or cmd+v. What is "
        "there is selected at first, so a paste replaces it. The table shows how it was read."
    )
    AUTO_FOCUS = "TextArea"
    DEFAULT_CSS = """
    PasteScreen #about { height: auto; padding: 0 1; margin-bottom: 1; color: $text-muted; }
    PasteScreen Horizontal { height: 1fr; }
    PasteScreen TextArea { width: 5fr; margin-left: 1; scrollbar-size-horizontal: 1; }
    PasteScreen FiguresTable { width: 4fr; height: 100%; margin: 0 1; }
    PasteScreen #verdict { height: auto; min-height: 3; max-height: 6; margin: 1 1 0 1; }
    """
    BINDINGS = [
        Binding("ctrl+s", "use", "use it", priority=True),
        Binding("pagedown", "scroll(1)", "scroll the table", key_display="PgDn", priority=True),
        Binding("pageup", "scroll(-1)", show=False, priority=True),
        Binding("f1", "help", "help", key_display="F1", tooltip="Keys and help"),
        Binding("escape", "back", "back", key_display="esc", priority=True),
    ]
    _MOST_NOTES = 3

    def __init__(self, subject: Subject, text: str = "") -> None:
        super().__init__()
        self.title, self._subject = subject.title, subject
        # Some terminals paste key by key, and a tab among them must stay in the text.
        self._area = TextArea(
            text, tab_behavior="indent", soft_wrap=subject is POINTS, compact=True
        )
        self._area.show_line_numbers = True
        self._area.indent_type, self._area.indent_width = "tabs", 8
        self._table, self._verdict = FiguresTable(), Static(id="verdict")
        self._table.can_focus = False

    def body(self) -> ComposeResult:
        about = Static(Content(self._subject.about), id="about")
        yield Column(about, Horizontal(self._area, self._table), self._verdict)

    def on_mount(self) -> None:
        self._area.selection = Selection(self._area.document.end, (0, 0))
        self._judge()

    def on_text_area_changed(self) -> None:
        self._judge()

    def action_scroll(self, pages: int) -> None:
        self._table.scroll_relative(y=pages * (self._table.size.height - 2), animate=False)

    def action_use(self) -> None:
        self._subject.read(self._area.text)
        self.close(self._area.text)

    def _judge(self) -> None:
        try:
            preview = self._subject.read(self._area.text)
        except HoldemError as error:
            self._table.show([])
            tone = "$error" if self._area.text.strip() else "dim"
            self._verdict.update(Content.styled(capitalised(error.message), tone))
            return
        self._table.show(preview.rows)
        notes = list(preview.notes[: self._MOST_NOTES])
        if more := len(preview.notes) - len(notes):
            notes[-1] += f" (And {counted(more, 'more note')}.)"
        read = Content.assemble(("Read: ", "bold $success"), clipped(preview.summary, 70))
        self._verdict.update(
            Content("\n").join([read, *(Content.styled(n, "$warning") for n in notes)])
        )
