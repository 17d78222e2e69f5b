"""A saved season, from which each night is played, played for the person, or missed."""

import threading
from collections.abc import Callable
from functools import partial
from typing import cast

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.widgets import ProgressBar, Static

from holdem_tui.league.season import news
from holdem_tui.league.season.standings import qualifiers
from holdem_tui.league.season.state import Season
from holdem_tui.league.tournament.state import Night
from holdem_tui.saves.save import Part, Save
from holdem_tui.tui.screens.season.board import SeasonBoard
from holdem_tui.tui.shell.dialogs import Choice, ChoiceDialog, ConfirmDialog, Dialog
from holdem_tui.tui.shell.jobs import Job
from holdem_tui.tui.shell.page import Page

Step = Choice[Callable[[], object]]


class SeasonScreen(SeasonBoard):
    """It closes the save when it closes."""

    HELP = (
        "\nEnter starts the next night: play it, have a regular play it for you, or miss it. "
        "Every move is saved, so leave whenever you like.\n" + SeasonBoard.HELP
    )
    BINDINGS = [
        Binding("enter", "next", "next night", priority=True),
        Binding("enter", "ending", "honours", priority=True),
        Binding("d", "direct", "desk", tooltip="Run the real night from the director's desk"),
        Binding("h", "hands", "hands", tooltip="The season's hands, and statistics"),
    ]

    def __init__(self, save: Save, pace: str | None = None) -> None:
        assert save.season is not None
        super().__init__(save.season, save.name)
        self._save, self._pace = save, pace

    def on_mount(self) -> None:
        if self._save.session is not None and self._save.session.people:
            self._sit_down()

    def on_unmount(self) -> None:
        self._save.close()

    def status(self) -> str:
        if self._save.session is not None:
            return f"{self.season.night_name(self.season.week)} is under way"
        return news.headline(self.season)

    def next_up(self) -> Content:
        if self.season.is_over:
            return Content()
        is_begun = self._save.session is not None
        words = f"{self.status()}. Enter goes on." if is_begun else news.coming_night(self.season)
        return Content.styled(words, "$accent")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("next", "ending"):
            return self.season.is_over == (action == "ending")
        if action == "direct":
            return not self.season.is_over
        return super().check_action(action, parameters)

    def action_direct(self) -> None:
        from holdem_tui.saves.desk_nights import direct_week
        from holdem_tui.tui.screens.desk.screen import DeskScreen

        desk = DeskScreen(direct_week(self._save.name), self._save)
        self.app.push_screen(desk, lambda _: self._came_back())

    def action_next(self) -> None:
        session, season = self._save.session, self.season
        if session is not None and session.people:
            self._sit_down()
            return
        text = "" if session else news.coming_night(season)
        dialog = ChoiceDialog(season.night_name(season.week), self._steps(), text)
        self.ask(dialog, self.call_later)

    def action_ending(self) -> None:
        self.app.push_screen(EndingScreen(self.season))

    def action_hands(self) -> None:
        from holdem_tui.tui.screens.history.hands import hands_of_save

        self.app.push_screen(hands_of_save(self._save.name))

    def _steps(self) -> list[Step]:
        season = self.season
        play, watch = partial(self._sit_down, "play"), partial(self._sit_down, "miss")
        stand_in = partial(self._play_out, "stand-in", season.week)
        is_out = season.is_championship_next and season.person not in qualifiers(season)
        if is_out or self._save.session is not None:
            return [Choice(watch, "Watch it"), Choice(stand_in, "Skip to the result")]
        steps: list[Step] = [
            Choice(play, "Play it", "Take your seat"),
            Choice(stand_in, "Have it played for you", "A regular takes it, and the result counts"),
        ]
        if not season.is_championship_next:
            miss = partial(self._play_out, "miss", season.week)
            note = "No buy-in, and no points" if season.rules.buy_in.total else "No points"
            steps.append(Choice(miss, "Miss it", note))
        if season.week < season.weeks:
            steps.append(Choice(self._ask_to_skip, "Skip ahead", "To the championship"))
        return steps

    def _ask_to_skip(self) -> None:
        first, last = self.season.week, self.season.weeks
        text = f"A regular will play weeks {first} to {last} for you. The results count."
        dialog = ConfirmDialog("Skip to the championship?", text)
        self.confirm(dialog, partial(self._play_out, "stand-in", last))

    def _sit_down(self, part: Part = "play") -> None:
        from holdem_tui.tui.screens.season.night_mode import SeasonNightMode
        from holdem_tui.tui.screens.table import TableScreen

        if self._save.session is None:
            self._save.start_night(part)
        self.app.push_screen(TableScreen(SeasonNightMode(self._save), self._pace), self._left_table)

    def _play_out(self, part: Part, last_week: int) -> None:
        self.app.push_screen(PlayOutDialog(self._save, part, last_week), self._came_back)

    def _left_table(self, _: None) -> None:
        try:
            self._save.reload()
        finally:
            self._came_back()

    def _came_back(self, error: Exception | None = None) -> None:
        assert self._save.season is not None
        if self._save.season is not self.season:
            self.action_tab(0)
        self.show(self._save.season)
        if error is not None:
            raise error
        if self.season.is_over:
            self.action_ending()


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


_TROPHY = r"""
   ╭─────────╮
 ╭─┤ ♠ ♥ ♦ ♣ ├─╮
 │ │         │ │
 ╰─┤    ★    ├─╯
   ╰──╮   ╭──╯
      │   │
    ╭─┴───┴─╮
   ╭┴───────┴╮
   ╰─────────╯
""".strip("\n")


class EndingScreen(Page[None]):
    """The champion, the honours, and how the person did."""

    HELP = "The season is over. Its standings, nights, ledger and hands stay in the save."
    DEFAULT_CSS = """
    EndingScreen VerticalScroll { align: center middle; }
    EndingScreen VerticalScroll > * { width: 76; height: auto; }
    EndingScreen #champion {
        text-align: center; text-style: bold; color: $accent; border: double $accent;
    }
    EndingScreen.-tall #champion { padding: 1 0; }
    EndingScreen Horizontal { margin: 1 0; }
    EndingScreen #trophy { width: 20; color: $accent; }
    EndingScreen #honours { width: 1fr; }
    EndingScreen #own { padding: 0 1; }
    """
    BINDINGS = [Binding("enter", "standings", "final standings")]

    def __init__(self, season: Season) -> None:
        super().__init__()
        self._season = season
        self.title = f"{season.rules.name}: the season is over"

    def action_standings(self) -> None:
        self.close()

    def body(self) -> ComposeResult:
        season = self._season
        who = "You are" if season.champion == season.person else f"{season.champion} is"
        grid = Table.grid(padding=(0, 2), expand=True)
        grid.add_column(style=self.look.palette.faint, no_wrap=True)
        grid.add_column(justify="right", no_wrap=True)
        grid.add_column(style="bold", no_wrap=True, ratio=1)
        for title, holder, detail in news.honours(season):
            grid.add_row(*map(Text, (title, detail, holder)))
        with VerticalScroll():
            yield Static(Content(f"★  {who} the champion  ★"), id="champion")
            with Horizontal():
                yield Static(Content(_TROPHY), id="trophy")
                yield Static(grid, id="honours")
            yield Static(Content("\n".join(news.own_story(season))), id="own")
