"""Nights that are played with nobody at the table."""

import threading
from typing import cast

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import ProgressBar, Static

from holdem_tui.league.tournament.state import Night
from holdem_tui.saves.save import Part, Save
from holdem_tui.tui.shell.dialogs import Dialog
from holdem_tui.tui.shell.jobs import Job


class PlayOutDialog(Dialog[Exception]):
    """Plays until `last_week` is over, or it is stopped. It gives the error, if there is one."""

    DEFAULT_CSS = "PlayOutDialog ProgressBar, PlayOutDialog Bar { width: 1fr; }"
    BINDINGS = [Binding("escape", "back", "stop for now")]

    def __init__(self, save: Save, part: Part, last_week: int) -> None:
        super().__init__("Playing")
        self._save, self._part, self._last_week = save, part, last_week
        self._stop = threading.Event()
        self._outcome: list[Exception | None] = []

    def body(self) -> ComposeResult:
        yield Static("Drawing for seats", id="progress", markup=False)
        yield ProgressBar(1, show_eta=False, show_percentage=False)

    def on_mount(self) -> None:
        self.start_job(self._play, self._ended, progress=self._show, failed=self._ended)

    def action_back(self) -> None:
        # The dialog stays until the round is saved, so that two threads never share the game.
        self._stop.set()

    def on_screen_resume(self) -> None:
        if self._outcome:
            self.close(self._outcome[0])

    def _ended(self, error: Exception | None) -> None:
        self._outcome.append(error)
        self.close(error)

    def _play(self, job: Job) -> None:
        save = self._save
        first_week = save.season.week if save.season else 1
        while (season := save.season) and season.week <= self._last_week:
            if self._stop.is_set() or job.cancelled.is_set():
                return
            session = save.session or save.start_night(self._part)
            session.people.clear()
            session.advance()
            night = cast(Night, session.game.state)
            left = f"{night.players_left} of {night.entrants} left, level {night.level}"
            nights_done = season.week - first_week + len(night.out) / max(night.entrants - 1, 1)
            done = nights_done / (self._last_week - first_week + 1)
            job.report((f"{season.night_name(season.week)}: {left}", done))

    def _show(self, report: tuple[str, float]) -> None:
        self.query_one("#progress", Static).update(report[0])
        self.query_one(ProgressBar).update(progress=report[1])
