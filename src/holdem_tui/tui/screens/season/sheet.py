"""A league's sheet as it was read, where its owner can say what a column or a row is."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from holdem_tui.league.roster.sheet.answers import ENCODINGS, ROLES, Ambiguous, Answers
from holdem_tui.league.roster.sheet.file import Row
from holdem_tui.league.roster.sheet.reading import Reading
from holdem_tui.league.roster.standings import read_standings, summary
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.text import counted, excerpt, printable
from holdem_tui.tui.shell.dialogs import Choice, ChoiceDialog, MessageDialog
from holdem_tui.tui.shell.page import Page
from holdem_tui.tui.widgets.tables import PlainTable

_WIDEST_CELL = 22
# Line, points and attendance stand before the sheet's own columns.
_OURS = ("Line", "Points", "Comes")
_MOST_ROWS = 1_100


class Sheet(NamedTuple):
    path: Path
    answers: Answers
    reading: Reading


class SheetScreen(Page[Sheet]):
    """It gives the sheet, once it reads without a problem and the person agrees."""

    TITLE = "Your league's sheet"
    HELP = """
Points and Comes are what was made of each row. Beside them are the sheet's own columns, each \
under its heading and what it was taken for. Whatever is faint, or marked "skip", is passed over.

Move to a column and press c to say what it is. On a row, x passes it over or takes it back. If \
accented names are wrong, e has other encodings.
"""
    AUTO_FOCUS = "PlainTable"
    DEFAULT_CSS = """
    SheetScreen #news { padding: 0 2; height: auto; }
    SheetScreen PlainTable { height: 1fr; }
    SheetScreen #note { height: auto; padding: 0 2; color: $text-muted; background: $surface; }
    """
    BINDINGS = [
        Binding("enter", "accept", "use it", priority=True),
        Binding("enter", "answer", "answer", priority=True, tooltip="Answer the question"),
        Binding("c", "column", "column", tooltip="Say what this column is"),
        Binding("x", "row", "row", tooltip="Pass this row over, or take it as a player's"),
        Binding("n", "notes", "notes", tooltip="What was passed over, and what was assumed"),
        Binding("e", "encoding", "encoding"),
        Binding("w", "worksheet", "worksheet"),
        Binding("p", "places", "take the weeks as places, or as points", show=False),
    ]

    def __init__(self, path: Path, rules: Ruleset, answers: Answers | None = None) -> None:
        super().__init__()
        self._path, self._rules, self._answers = path, rules, answers or Answers()
        self._reading = Reading()
        self._rows: list[Row] = []
        self._table = PlainTable(header_height=2, fixed_columns=len(_OURS))
        self.sub_title = printable(path.name)

    def body(self) -> ComposeResult:
        yield Static("Reading...", id="news")
        yield self._table
        yield Static(id="note", markup=False)

    def on_mount(self) -> None:
        self._read(self._answers)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        reading = self._reading
        return {
            "accept": bool(reading.players),
            "answer": isinstance(reading.problem, Ambiguous),
            "column": bool(reading.columns),
            "row": bool(self._rows),
            "notes": bool(reading.ignored or reading.notes),
            "encoding": not reading.worksheets,
            "worksheet": len(reading.worksheets) > 1,
            "places": bool(reading.weeks or self._answers.weeks),
        }.get(action, True)

    def action_accept(self) -> None:
        self.close(Sheet(self._path, self._answers, self._reading))

    def action_answer(self) -> None:
        if isinstance(problem := self._reading.problem, Ambiguous):
            choices = [Choice(one.answers, one.label) for one in problem.options]
            self.ask(ChoiceDialog("Which is it?", choices, problem.message), self._read)

    def action_column(self) -> None:
        column = self._reading.columns[max(0, self._table.cursor_column - len(_OURS))]
        choices = [
            Choice(self._answers.with_columns({column.letter: role}), role, about)
            for role, about in ROLES.items()
        ]
        self.ask(ChoiceDialog(f"What is {column.label}?", choices), self._read)

    def action_row(self) -> None:
        row = self._rows[self._table.cursor_row]
        names = [one.index for one in self._reading.columns if one.use == "name"]
        # Where the sheet was rearranged, one line may have several players.
        is_shared = sum(other.line == row.line for other in self._rows) > 1
        key = row.at(names[0]) if is_shared and names else str(row.line)
        self._read(self._answers.with_row(key, is_player=not self._is_kept(row)))

    def action_notes(self) -> None:
        reading = self._reading
        passed = ["Passed over:", *reading.ignored, ""] * bool(reading.ignored)
        self.app.push_screen(MessageDialog("Notes", "\n".join([*passed, *reading.notes]).strip()))

    def action_encoding(self) -> None:
        ways = [(None, "Unicode, or else Western European"), *ENCODINGS.items()]
        choices = [
            Choice(replace(self._answers, encoding=code), where, code or "") for code, where in ways
        ]
        self.ask(ChoiceDialog("Encoding", choices, current=self._answers), self._read)

    def action_worksheet(self) -> None:
        choices = [Choice(Answers(worksheet=one), excerpt(one)) for one in self._reading.worksheets]
        self.ask(ChoiceDialog("Worksheet", choices), self._read)

    def action_places(self) -> None:
        choices = [
            Choice(replace(self._answers, weeks="points"), "Points"),
            Choice(replace(self._answers, weeks="places"), "Finishing places"),
        ]
        self.ask(ChoiceDialog("What do the weeks hold?", choices), self._read)

    def _read(self, answers: Answers) -> None:
        def done(reading: Reading) -> None:
            self._answers, self._reading = answers, reading
            self._draw()
            if self.app.screen is self:
                self.action_answer()

        self.start_job(lambda _: read_standings(self._path, answers, self._rules), done)

    def _is_kept(self, row: Row) -> bool:
        return all(row is not passed for passed, _ in self._reading.passed)

    def _draw(self) -> None:
        reading = self._reading
        if reading.problem:
            news = Content.styled(reading.problem.message, "$error")
        else:
            news = Content.styled(summary(reading), "bold")
        self.query_one("#news", Static).update(news)
        passed = [f"Passed over: {entry}." for entry in reading.ignored]
        remarks = [*reading.notes, *passed]
        room = 3 + 3 * (self.size.height > 30)
        if len(remarks) > room:
            remarks[room - 1 :] = [f"n shows {counted(len(remarks) - room + 1, 'more note')}."]
        self.query_one("#note", Static).update("\n".join(remarks))
        self._fill()
        self.refresh_bindings()

    def _fill(self) -> None:
        reading, table, palette = self._reading, self._table, self.look.palette
        cursor = table.cursor_coordinate
        table.clear(columns=True)
        for label in _OURS:
            table.add_column(Text(label))
        for one in reading.columns:
            use = one.use or ("?" if reading.problem else "skip")
            heading = Text(f"{excerpt(one.heading, _WIDEST_CELL) or one.letter}\n")
            heading.append(use, f"bold {palette.accent}" if one.use else palette.faint)
            table.add_column(heading, width=_width(heading.plain.split("\n"), one.texts))
        lines = dict(zip(map(id, reading.rows), reading.players, strict=False))
        self._rows = list(reading.all_rows)[:_MOST_ROWS]
        for row in self._rows:
            ours = [str(row.line), "" if self._is_kept(row) else "skip", ""]
            if line := lines.get(id(row)):
                share = reading.attendance(line)
                ours[1] = "?" if line.points is None else f"{line.points:,}"
                ours[2] = "?" if share is None else f"{share:.0%}"
            theirs = [
                Text(
                    excerpt(row.at(one.index), _WIDEST_CELL),
                    "" if self._is_kept(row) and (one.use or reading.problem) else palette.faint,
                )
                for one in reading.columns
            ]
            table.add_row(*(Text(text, "bold", justify="right") for text in ours), *theirs)
        table.move_cursor(row=cursor.row, column=max(cursor.column, len(_OURS)), animate=False)


def _width(*groups: list[str]) -> int:
    return min(_WIDEST_CELL, max(cell_len(text) for texts in groups for text in texts))
