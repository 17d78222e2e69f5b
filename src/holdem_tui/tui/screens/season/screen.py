"""A saved season, from which each night is played, played for the person, or missed."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.binding import Binding
from textual.content import Content

from holdem_tui.league.field import Member
from holdem_tui.league.season import news
from holdem_tui.league.season.corrections import bounty_warnings, without_night
from holdem_tui.league.season.entry import ResultEntry
from holdem_tui.league.season.members import with_member, with_newcomers
from holdem_tui.league.season.standings import qualifiers
from holdem_tui.league.season.state import Season
from holdem_tui.saves.save import Part, Save
from holdem_tui.tui.screens.season.board import SeasonBoard
from holdem_tui.tui.screens.season.ending import EndingScreen
from holdem_tui.tui.screens.season.grid_view import GridView
from holdem_tui.tui.screens.season.play_out import PlayOutDialog
from holdem_tui.tui.screens.season.player import PlayerScreen
from holdem_tui.tui.screens.season.result import ResultScreen
from holdem_tui.tui.screens.season.tonight import TonightScreen
from holdem_tui.tui.shell.dialogs import (
    Choice,
    ChoiceDialog,
    ConfirmDialog,
    MessageDialog,
    PromptDialog,
)

Step = Choice[Callable[[], object]]


class SeasonScreen(SeasonBoard):
    """It closes the save when it closes."""

    HELP = (
        "\nEnter starts the next night: play it, have a regular play it for you, or miss it. "
        "Every move is saved, so leave whenever you like.\n\n"
        "To follow a real league, t shows what you need tonight, d runs the night from the "
        "director's desk, and n enters a result. On the Nights tab, c corrects a week and u undoes "
        "it. On the Players tab, s changes how one plays and + adds a newcomer.\n"
        + SeasonBoard.HELP
    )
    BINDINGS = [
        Binding("enter", "next", "play", priority=True, tooltip="The next night"),
        Binding("enter", "ending", "honours", priority=True),
        Binding("t", "tonight", "tonight", tooltip="What you need tonight, and a rehearsal"),
        # None of these is a betting key, which may still be coming as the table closes.
        Binding("n", "record", "new result", tooltip="Enter the result of a real night"),
        Binding("s", "change_player", "skill", tooltip="Change this player's skill and style"),
        Binding("plus,j", "add_player", "join", tooltip="A newcomer joins the league"),
        # The footer has no room for these, so the line above it names the first two.
        Binding("c", "correct", "correct this week", show=False),
        Binding("u,ctrl+z", "undo", "undo this week", show=False),
        Binding("e", "export", "export standings, nights and ledger as CSV", show=False),
        Binding("d", "direct", "desk", tooltip="Run the real night from the director's desk"),
        Binding("h", "hands", "hands", tooltip="The season's hands, and statistics"),
    ]

    def __init__(self, save: Save, pace: str | None = None, warnings: Sequence[str] = ()) -> None:
        """`warnings` are about the season's roster, and stand until a night is over."""
        assert save.season is not None
        super().__init__(save.season, save.name)
        self._save, self._pace, self._warnings = save, pace, warnings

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
        warnings = () if self.season.results else self._warnings
        lines = [(f"{warning}\n", "$warning") for warning in warnings]
        return Content.assemble(*lines, (words, "$accent"))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("next", "ending"):
            return self.season.is_over == (action == "ending")
        applies = {
            "tonight": self.season.week <= self.season.weeks and self.season.person is not None,
            "record": not self.season.is_over,
            "direct": not self.season.is_over,
            "change_player": self._tab == "Players",
            "add_player": self._tab == "Players" and not self.season.is_over,
            "correct": self.picked_week is not None,
            "undo": self.picked_week is not None,
        }
        return applies[action] if action in applies else super().check_action(action, parameters)

    def note(self) -> str:
        keys = " c corrects it, and u undoes it." if self.picked_week else ""
        return super().note() + keys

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

    def action_tonight(self) -> None:
        steps = {"play": self.action_next, "record": self.action_record}
        self.ask(TonightScreen(self.season, self._pace), lambda step: self.call_later(steps[step]))

    def action_record(self) -> None:
        self._between_nights(partial(self._enter_result, self.season.week))

    def action_correct(self) -> None:
        self._between_nights(partial(self._enter_result, self._night))

    def action_undo(self) -> None:
        season, week = self.season, self._night
        # It refuses now what it would refuse after the question.
        without_night(season, week)
        text = "Its points and money are taken back."
        text += " The weeks after it each move up by one." * (week < season.week - 1)
        dialog = ConfirmDialog(f"Undo {season.night_name(week).lower()}?", text)
        undo = partial(self.confirm, dialog, lambda: self.show(self._save.undo_night(week)))
        self._between_nights(undo)

    def action_change_player(self) -> None:
        if name := self.query_one(GridView).player:
            screen = partial(PlayerScreen, self.season, name, self._keep_member)
            self._between_nights(lambda: self.app.push_screen(screen()))

    def action_add_player(self) -> None:
        def joined(name: str) -> Season:
            return with_newcomers(self.season, [name])

        def keep(season: Season) -> None:
            self._keep(season)
            self.query_one(GridView).point_at(season.members[-1].name)

        dialog = PromptDialog("A newcomer", "They join with no points. What is their name?", joined)
        self._between_nights(partial(self.ask, dialog, keep))

    def _between_nights(self, then: Callable[[], object]) -> None:
        """A season changes only between nights, so one that is under way must be given up."""
        if self._save.session is None:
            then()
            return

        def give_up() -> None:
            self._save.abandon_night()
            self.show(self.season)
            self.call_later(then)

        text = "It will be as if it had not begun. To keep it, play it out first."
        night = self.season.night_name(self.season.week).lower()
        self.confirm(ConfirmDialog(f"Give up {night}, which is under way?", text), give_up)

    def _enter_result(self, week: int) -> None:
        before = self.season

        def entered(season: Season) -> None:
            if week == before.week:
                self._came_back()
                return
            self.show(season)
            self.pick_week(week)
            if warnings := list(bounty_warnings(before, season, week)):
                self.app.push_screen(MessageDialog("The bounty", "\n\n".join(warnings)))

        self.ask(ResultScreen(ResultEntry(before, week), self._save.revise), entered)

    def _keep(self, season: Season) -> None:
        self.show(self._save.revise(season), keep_place=True)

    def _keep_member(self, member: Member) -> None:
        self._keep(with_member(self.season, member))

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
        direct: Step = Choice(self.action_direct, "Direct it", "Run the real night from the desk")
        if is_out or self._save.session is not None:
            onlooking: list[Step] = [
                Choice(watch, "Watch it"),
                Choice(stand_in, "Skip to the result"),
            ]
            return onlooking + [direct] * (self._save.session is None)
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
        return [*steps, direct]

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
