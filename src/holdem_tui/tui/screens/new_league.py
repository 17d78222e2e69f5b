"""The form that turns a league's one-page sheet into a ruleset."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from holdem_tui.errors import HoldemError
from holdem_tui.league.points_table import PointsTable
from holdem_tui.rules.editing.new_league import LeagueSheet
from holdem_tui.rules.pasting.blinds import read_blinds
from holdem_tui.rules.points import MOST_DECIMALS, tidy
from holdem_tui.rules.schema.fields import MOST_CHIPS, MOST_ENTRANTS
from holdem_tui.rules.structure import HIGHEST_LEVEL
from holdem_tui.text import checked_name, dollars, listed
from holdem_tui.tui.screens.editor.paste import BLINDS, PAYOUTS, POINTS, PasteScreen, Subject
from holdem_tui.tui.screens.editor.points import PointsDialog, PointsView
from holdem_tui.tui.screens.editor.screen import EditorScreen
from holdem_tui.tui.shell.dialogs import ConfirmDialog
from holdem_tui.tui.shell.form import FormPage, Row
from holdem_tui.tui.shell.page import Column
from holdem_tui.tui.shell.parsing import cents_from, number_from, points_from

# The answers that decide how many decimals the points need.
_SCORING = {"points", "turning_up", "knockout"}
_MOST_WEEKS, _MOST_REBUYS, _MOST_MINUTES = 104, 99, 600


class NewLeagueScreen(FormPage[Path]):
    """Gives the path of the ruleset that it saves."""

    TITLE = "New league"
    HELP = (
        "Answer from your league's own sheet. Left and right change a line, and enter types or "
        "pastes it. The table follows your answers, so that you can compare it with theirs; tab "
        "goes there, to scroll it. Bounties, late entry, re-entry, fees and the rest are among "
        "all the settings, which e opens."
    )
    DEFAULT_CSS = """
    NewLeagueScreen Horizontal { height: 1fr; margin-top: 1; }
    NewLeagueScreen Form { width: 1fr; max-height: 100%; margin: 0 1; }
    NewLeagueScreen PointsView { width: 28; margin-right: 1; }
    NewLeagueScreen #note { height: auto; min-height: 2; max-height: 3; margin: 0 2; }
    NewLeagueScreen #summary { height: auto; max-height: 4; margin: 0 2; color: $error; }
    """
    BINDINGS = [
        Binding("s,ctrl+s", "save", "save", tooltip="Save it as a ruleset of your own"),
        Binding("t", "points", "points table", tooltip="Try it with knock-outs and rebuys"),
        Binding("e", "edit", "all settings", tooltip="Save it, and go on to every other setting"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._sheet, self._table = LeagueSheet(), PointsView()
        self._draft = self._sheet.draft()

    def body(self) -> ComposeResult:
        yield Column(Horizontal(self._form, self._table), self._summary, self._note)

    def on_mount(self) -> None:
        self._change()

    def rows(self) -> Iterator[Row]:
        sheet = self._sheet
        note = f"It goes in {self._draft.path.name}, for a season, a night or the workshop."
        yield Row("▶ Save", note=note, edit=self.action_save)
        yield self._typed("Name", "name", sheet.name, "What the league is called.", checked_name)
        note = "How many come on a usual night. The table is for this many."
        yield self._count("Players", "players", note, 2, MOST_ENTRANTS)
        yield from self._money_and_chips()
        yield from self._points()
        yield self._count("Weeks", "weeks", "Nights before the championship.", 1, _MOST_WEEKS)
        note = "How many of a player's worst weeks do not count."
        yield self._count("Weeks dropped", "drop_worst", note, 0, sheet.weeks - 1)
        note = "How many from the top of the standings play the championship."
        yield self._count("Qualifiers", "qualifiers", note, 2, MOST_ENTRANTS)

    def summary(self) -> str:
        others = (problem.sentence for problem in self._draft.problems())
        return self._sheet.payout_problem or next(others, "")

    def action_save(self) -> None:
        if problem := self.summary():
            raise HoldemError(problem, title="Not saved")
        if self.is_active:
            self.close(self._saved())

    def action_points(self) -> None:
        self.app.push_screen(PointsDialog(self._draft.ruleset(), self._sheet.players))

    def action_edit(self) -> None:
        if self.is_active:
            path = self._saved()
            self.app.push_screen(EditorScreen(self._draft), lambda _: self.close(path))

    def action_back(self) -> None:
        if self._sheet == LeagueSheet():
            self.close()
        else:
            question = ConfirmDialog("Save this league?", f"It goes in {self._draft.path.name}.")
            self.app.push_screen(question, self._leave)

    def before_quit(self) -> None:
        if self._sheet != LeagueSheet() and self.is_attached and not self._draft.path.exists():
            self._draft.save()

    def _leave(self, saving: bool | None) -> None:
        if saving is not None:
            self.call_later(self.action_save if saving else self.close)

    def _saved(self) -> Path:
        self._change()  # another program may have taken the name
        self._draft.save()
        return self._draft.path

    def _money_and_chips(self) -> Iterator[Row]:
        sheet = self._sheet
        yield self._money("Buy-in", "buy_in", "What a night costs. 0 is a free league.", 5_00)
        if sheet.buy_in:
            note = "The part of each buy-in that is kept for the championship."
            yield self._money("To championship", "fund", note, 1_00)
            yield self._pasted(PAYOUTS, "payouts", "How the rest is paid out on the night.")
        note = "Each player's first stack."
        yield self._count("Starting chips", "starting_chips", note, 1, MOST_CHIPS, step=500)
        yield self._pasted(BLINDS, "blinds", "Press enter, and paste them from a spreadsheet.")
        lengths = dict.fromkeys(level.minutes for level in read_blinds(sheet.blinds).levels)
        if pasted := [str(minutes) for minutes in lengths if minutes]:
            note = "The blinds give each level's length. Change it there."
            yield self._pasted(BLINDS, "blinds", note)._replace(
                label="Minutes a level", value=listed(pasted)
            )
        else:
            note = "For levels of different lengths, paste their minutes with the blinds."
            yield self._count("Minutes a level", "level_minutes", note, 1, _MOST_MINUTES)
        cost = dollars(sheet.buy_in - sheet.fund)
        note = f"How often a player with no chips may buy a new stack, for {cost}."
        yield self._count("Rebuys", "rebuys", note, 0, _MOST_REBUYS)
        if sheet.rebuys:
            note = "The last level with rebuys."
            yield self._count("Until level", "rebuys_until", note, 1, HIGHEST_LEVEL)

    def _points(self) -> Iterator[Row]:
        sheet = self._sheet
        yield self._pasted(POINTS, "points", "Each place's points: a list, or a formula.")
        for label, name, note in (
            ("For turning up", "turning_up", "Points that everyone who plays gets as well."),
            (
                "For a knock-out",
                "knockout",
                "Points for each. Press t for a table that has them.",
            ),
        ):
            worth = getattr(sheet, name)
            step = partial(self._step, name, 0, MOST_CHIPS, 1)
            yield self._typed(label, name, str(worth), note, points_from)._replace(step=step)
        note = "How many decimal places a night's points are rounded to."
        yield self._count("Decimals", "decimals", note, sheet.least_decimals, MOST_DECIMALS)

    def _typed(
        self, label: str, name: str, value: str, note: str, parse: Callable[[str], object]
    ) -> Row:
        def use(text: str) -> None:
            self._change(**{name: parse(text)})

        return Row(label, value, note, edit=partial(self.prompt, label, note, use, value))

    def _count(self, label: str, name: str, note: str, least: int, most: int, step: int = 1) -> Row:
        parse = partial(number_from, least=least, most=most)
        row = self._typed(label, name, f"{getattr(self._sheet, name):,}", note, parse)
        return row._replace(step=partial(self._step, name, least, most, step))

    def _money(self, label: str, name: str, note: str, step: int) -> Row:
        row = self._typed(label, name, dollars(getattr(self._sheet, name)), note, cents_from)
        most = self._sheet.buy_in if name == "fund" else MOST_CHIPS
        return row._replace(step=partial(self._step, name, 0, most, step))

    def _pasted(self, subject: Subject, name: str, note: str) -> Row:
        text = getattr(self._sheet, name)

        def edit() -> None:
            self.ask(PasteScreen(subject, text), lambda pasted: self._change(**{name: pasted}))

        return Row(subject.title, subject.read(text).summary, note, edit=edit)

    def _step(self, name: str, least: int, most: int, step: int, by: int) -> None:
        value = tidy(getattr(self._sheet, name) + by * step)
        if least <= value <= most:
            self._change(**{name: value})

    def _change(self, **answers: Any) -> None:
        sheet = replace(self._sheet, **answers)
        if "fund" in answers and sheet.fund > sheet.buy_in:
            raise HoldemError(f"That is more than the {dollars(sheet.buy_in)} buy-in.")
        sheet = replace(
            sheet,
            fund=min(sheet.fund, sheet.buy_in),
            drop_worst=min(sheet.drop_worst, sheet.weeks - 1),
        )
        if _SCORING & answers.keys():
            sheet = sheet.with_needed_decimals()
        self._sheet, self._draft = sheet, sheet.draft()
        self._table.show(PointsTable(self._draft.ruleset(), sheet.players))
