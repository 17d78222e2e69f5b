"""Fitting a blind structure to the players, the chips and the time."""

from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import Any

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from holdem_tui.errors import HoldemError
from holdem_tui.play.start import usual_players
from holdem_tui.rules.editing.draft import Draft
from holdem_tui.rules.fitting.evening import Evening, case_text, read_case, read_times
from holdem_tui.rules.loading.load import load_ruleset
from holdem_tui.rules.schema.fields import MOST_ENTRANTS
from holdem_tui.simulation.fitting import Fitting
from holdem_tui.text import counted
from holdem_tui.tui.screens.editor.screen import copy_dialog
from holdem_tui.tui.shell.form import FormPage, Row
from holdem_tui.tui.shell.jobs import Job
from holdem_tui.tui.shell.page import Column
from holdem_tui.tui.shell.parsing import number_from
from holdem_tui.tui.widgets.tables import FiguresTable

_USUAL_START, _USUAL_MINUTES, _TIME_STEP = 19 * 60, 240, 15
_LONGEST_LEVEL = 240


class FitScreen(FormPage[Path]):
    """Gives the path of the ruleset that it saves."""

    TITLE = "Fit a structure"
    HELP = (
        "The blinds follow your answers at once, by a rule of thumb. Checking plays some nights to "
        "adjust them, and then others to see how many end in time. Those are the game's opponents "
        "on its own clock, so leave some slack until you have timed a real night. Tab goes to the "
        "table, to scroll it."
    )
    DEFAULT_CSS = """
    FitScreen Horizontal { height: 1fr; margin-top: 1; }
    FitScreen Form { width: 29; max-height: 100%; margin: 0 1; }
    FitScreen FiguresTable { width: 1fr; height: 100%; }
    FitScreen #note { height: 2; margin: 0 2; }
    FitScreen #summary { height: auto; margin: 0 2; color: $text; }
    """
    BINDINGS = [
        Binding("c", "check", "check", tooltip="Adjust and check it by simulation"),
        Binding("x", "stop", "stop", tooltip="Stop, and keep the nights so far"),
        Binding("s,ctrl+s", "save", "save", tooltip="Save it as a ruleset of your own"),
    ]

    def __init__(self, original: Path) -> None:
        super().__init__()
        self._original, self._base = original, load_ruleset(original)
        self.sub_title = f"the other rules are {self._base.name}'s"
        evening = Evening(usual_players(self._base), _USUAL_START, _USUAL_MINUTES)
        self._fitting, self._table = Fitting(self._base, evening), FiguresTable()
        self._job: Job | None = None
        self._played = 0
        self._shown_rows: list[tuple[str, str, str, str]] = []

    def body(self) -> ComposeResult:
        yield Column(Horizontal(self._form, self._table), self._summary, self._note)

    def on_mount(self) -> None:
        self._show()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("check", "stop") or (action == "stop") == bool(self._job)

    def rows(self) -> Iterator[Row]:
        evening = self._fitting.evening
        start, end = evening.time_at(0), evening.time_at(evening.minutes)
        note = "How many will play."
        yield Row(
            "Players",
            str(evening.players),
            note,
            lambda by: self._step(players=evening.players + by),
            self._typing("Players", note, str(evening.players), _players),
        )
        case, note = case_text(evening.case), "Each value and how many: 25=150 100=150 500=50."
        yield Row(
            "Chips",
            counted(len(evening.case), "kind") if case else "as now",
            f"The case: {case}." if case else f"Press enter to type what is in the case. {note}",
            edit=self._typing(
                "The chips in the case", note, case, lambda t: {"case": read_case(t)}
            ),
        )
        note = "The first deal."
        yield Row(
            "Start",
            start,
            note,
            lambda by: self._step_times(evening.time_at(by * _TIME_STEP), end),
            self._typing("Start", note, start, lambda typed: _times(typed, end)),
        )
        note = "It aims to have nine nights in ten over by then."
        yield Row(
            "Over by",
            end,
            note,
            lambda by: self._step_times(start, evening.time_at(evening.minutes + by * _TIME_STEP)),
            self._typing("Over by", note, end, lambda typed: _times(start, typed)),
        )
        minutes = self._fitting.proposal.rules.level_minutes
        note = (
            "Type 0 for what suits the night." if evening.level_minutes else "It suits the night."
        )
        yield Row(
            "Level minutes",
            str(minutes),
            note,
            lambda by: self._step(level_minutes=max(1, minutes + by)),
            self._typing("Level minutes", note, str(minutes), _level_minutes),
        )
        nights = counted(self._fitting.nights_to_play, "night")
        yield Row("▶ Check", note=f"Adjust and check it, over {nights}.", edit=self.action_check)
        yield Row("▶ Save", note="Keep it as a ruleset of your own.", edit=self.action_save)

    def summary(self) -> str:
        fitting = self._fitting
        verdict = fitting.verdict()
        if self._job:
            played = f"Playing night {self._played + 1} of {fitting.nights_to_play}."
            verdict = f"{played} {verdict if fitting.lengths else 'The first few adjust it.'}"
        return f"{' '.join((fitting.stack_words(), *fitting.proposal.notes))}\n{verdict}"

    def action_check(self) -> None:
        def play(job: Job) -> None:
            with closing(fitting.play(cancel=job.cancelled)) as nights:
                for played in nights:
                    job.report(played)

        def failed(error: Exception) -> None:
            self.action_stop()
            raise error

        self._change()
        fitting, self._played = self._fitting, 0
        self._job = self.start_job(
            play, lambda _: self.action_stop(), progress=self._night_played, failed=failed
        )
        self._show()

    def action_stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None
        self._show()

    def action_save(self) -> None:
        def save(draft: Draft) -> None:
            self._fitting.proposal.save_in(draft)
            self.close(draft.path)

        if self.is_active:
            self.ask(copy_dialog(self._original), save)

    def _typing(
        self, title: str, note: str, now: str, read: Callable[[str], dict[str, Any]]
    ) -> Callable[[], None]:
        return partial(self.prompt, title, note, lambda typed: self._change(**read(typed)), now)

    def _step(self, **answers: Any) -> None:
        with suppress(HoldemError):  # it is at the end of its range
            self._change(**answers)

    def _step_times(self, start: str, over_by: str) -> None:
        with suppress(HoldemError):
            self._change(**_times(start, over_by))

    def _change(self, **answers: Any) -> None:
        self._fitting = Fitting(self._base, self._fitting.evening._replace(**answers))
        self.action_stop()

    def _night_played(self, played: int) -> None:
        self._played = min(played, self._fitting.nights_to_play - 1)
        self._show()

    def _show(self) -> None:
        if (rows := list(self._fitting.table())) != self._shown_rows:
            self._shown_rows = rows
            self._table.show(rows)
        self._redraw()
        self.refresh_bindings()


def _players(typed: str) -> dict[str, Any]:
    return {"players": number_from(typed, 2, MOST_ENTRANTS)}


def _level_minutes(typed: str) -> dict[str, Any]:
    return {"level_minutes": number_from(typed, 0, _LONGEST_LEVEL) or None}


def _times(start: str, over_by: str) -> dict[str, Any]:
    return dict(zip(("start", "minutes"), read_times(start, over_by), strict=True))
