"""The desk's clock, from which everything else of the night is reached."""

from collections.abc import Callable, Sequence
from functools import partial

from rich.columns import Columns
from rich.console import Group
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from holdem_tui.desk import figures, papers, players, timing
from holdem_tui.errors import HoldemError
from holdem_tui.saves import desk as desk_file
from holdem_tui.saves.desk import DeskSave
from holdem_tui.saves.save import Save
from holdem_tui.text import counted
from holdem_tui.tui.screens.desk import face
from holdem_tui.tui.screens.desk.check_in import CheckInScreen
from holdem_tui.tui.screens.desk.clerk import Clerk
from holdem_tui.tui.screens.desk.pages import (
    DeskPage,
    NightLogScreen,
    SeatsScreen,
    print_sheets,
    seat_list,
)
from holdem_tui.tui.screens.desk.results import PayoutScreen
from holdem_tui.tui.screens.desk.rulings import side_pots_dialog, winner_dialog
from holdem_tui.tui.shell.dialogs import Choice, ChoiceDialog, ConfirmDialog, MessageDialog
from holdem_tui.tui.shell.page import Page
from holdem_tui.tui.widgets.key_bar import keys_of

# Several looks a second, so that no second on the clock seems longer than another.
_TICK_SECONDS = 0.2
_BETWEEN_RINGS_SECONDS = 0.5
# From this width on, the figures of the night stand beside the clock.
_ROOM_FOR_FACTS = 150
# The footer has two lines. The help has the keys that are on neither.
_UPPER_LINE = (
    "player",
    "add_on",
    "high_hand",
    "money",
    "log",
    "minutes(1)",
    "skip",
    "print",
    "bell",
)
_LOWER_LINE = ("pause", "results", "knock_out", "late_entry", "seats", "undo", "ruling")
_WHILE_ON = ("pause", "knock_out", "late_entry", "minutes", "skip", "go_back", "seats", "print")


def _key(key: str, action: str, label: str, tooltip: str = "", shown: str | None = None) -> Binding:
    """With priority, its dialog is open before the next key comes, and the arrows do not scroll."""
    return Binding(key, action, label, action in _LOWER_LINE, shown, priority=True, tooltip=tooltip)


class DeskScreen(Page[None]):
    """It closes the save when it closes. `season_save` is its season's, if that is open."""

    HELP = (
        "The clock goes by the time of day, so it runs on while this is closed, and every entry is "
        "saved as you make it. The bell rings with a minute to go in a level or a break, and three "
        "times as it ends.\n\nEnter anyone who loses their chips with x, even if they rebuy. The "
        "average is the chips in play, shared among those left."
    )
    TOO_SMALL = "The night's clock is not affected."
    AUTO_FOCUS = "#news"
    DEFAULT_CSS = """
    DeskScreen ClockFace { height: 1fr; }
    DeskScreen.-tall ClockFace { margin: 1 2; }
    DeskScreen #ticker { text-align: center; padding: 0 1; }
    DeskScreen #side { width: 48; padding: 1 1 0 2; background: $surface; }
    DeskScreen #news {
        height: auto; min-height: 2; max-height: 50%; padding: 0 1; background: $surface;
    }
    DeskScreen.-tall #news { min-height: 4; padding: 1 2; margin-top: 1; }
    DeskScreen #more { height: auto; padding: 0 1; background: $panel; }
    """
    BINDINGS = [
        _key("space", "pause", "pause", "Start or pause the clock"),
        _key("enter", "results", "results"),
        _key("x", "knock_out", "knock-out"),
        _key("plus,equals_sign", "late_entry", "late", "A late entry", "+"),
        _key("t", "seats", "seats"),
        _key("u,ctrl+z", "undo", "undo", shown="u"),
        _key("r", "ruling", "ruling", "Side pots, who wins, or the rules"),
        _key("p", "player", "player", "A warning, a time-out, a seat or a payment"),
        _key("a", "add_on", "add-on"),
        _key("h", "high_hand", "high hand"),
        _key("m", "money", "money", "The funds, payouts and bounty"),
        _key("l", "log", "log"),
        _key("left", "minutes(-1)", ""),
        _key("right", "minutes(1)", "minute", "A minute less, or more", "←→"),
        _key("left_square_bracket", "go_back", ""),
        _key("right_square_bracket", "skip", "level", "A level back, or on", "[ ]"),
        _key("e", "print", "print", "A page with the blinds and the seats"),
        _key("b", "bell", "bell", "Silence the bell, or try it"),
        _key("slash", "search", "search the rules", shown="/"),
        _key("o", "another_mover", "move someone else"),
    ]

    def __init__(
        self, save: DeskSave, season_save: Save | None = None, warnings: Sequence[str] = ()
    ) -> None:
        super().__init__()
        self._warnings = warnings
        self._save, self._season_save = save, season_save
        self._clerk = Clerk(self, save, self._entered)
        self._face = face.ClockFace()
        self._is_silent = self._is_failing = self._has_asked = False
        self._shown: dict[str, object] = {}
        self._drawn_at = 0
        self.title = save.desk.title

    def body(self) -> ComposeResult:
        with Horizontal():
            yield Vertical(self._face, Static(id="ticker"))
            yield VerticalScroll(Static(id="facts"), id="side", can_focus=False)
        yield VerticalScroll(Static(id="calls"), id="news")
        yield Static(id="more")

    def on_mount(self) -> None:
        self.set_interval(_TICK_SECONDS, self.tick)
        self._save.tick()
        self._entered()
        if self._warnings:
            self.app.push_screen(MessageDialog("The roster", "\n\n".join(self._warnings)))

    def on_unmount(self) -> None:
        self._save.close()

    def on_resize(self, event: events.Resize) -> None:
        self._draw()

    def on_screen_resume(self) -> None:
        self._draw()

    def look_changed(self) -> None:
        self._shown.clear()
        self._draw()

    def tick(self) -> None:
        """It runs under any other screen too, so the bell always rings."""
        save = self._save
        if save.gap:
            if self.app.screen is self or not self._has_asked:
                self._ask_about_gap()
        else:
            self._ring(save.tick())
            self._keep()
        if (now := desk_file.wall_clock()) != self._drawn_at:
            self._drawn_at = now
            self._draw()
            if isinstance(page := self.app.screen, DeskPage) and page.is_mounted:
                page.follow()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        desk = self._save.desk
        if desk.state.night is None:
            return action in ("help", "back")
        if action in _WHILE_ON:
            return desk.is_on
        return {
            "results": desk.is_over,
            "player": desk.is_on or desk.takes_money,
            "add_on": desk.is_on and bool(players.may_add_on(desk)),
            "high_hand": bool(desk.rules.points.high_hand),
            "another_mover": bool(face.mover_hint(desk)),
        }.get(action, True)

    def action_pause(self) -> None:
        self._save.pause_or_resume()
        self._draw()

    def action_minutes(self, minutes: int) -> None:
        self._clerk.enter(partial(timing.add_minutes, minutes=minutes))

    def action_skip(self) -> None:
        self._clerk.enter(timing.skip_ahead)

    def action_go_back(self) -> None:
        self._clerk.enter(timing.go_back)

    def action_knock_out(self) -> None:
        self._clerk.pick(self._clerk.knock_out())

    def action_late_entry(self) -> None:
        self._clerk.pick(self._clerk.late_entry())

    def action_player(self) -> None:
        self._clerk.player()

    def action_add_on(self) -> None:
        self._clerk.pick(self._clerk.add_on())

    def action_high_hand(self) -> None:
        self._clerk.high_hand()

    def action_another_mover(self) -> None:
        self._clerk.another_mover()

    def action_undo(self) -> None:
        def undo() -> None:
            self._save.undo()
            self._draw()
            if self._save.desk.state.night is None:
                self._entered()

        self.confirm(ConfirmDialog("Undo this?", f"{self._save.entries[-1]}."), undo)

    def action_seats(self) -> None:
        self.app.push_screen(SeatsScreen(self._save))

    def action_log(self) -> None:
        self.app.push_screen(NightLogScreen(self._save))

    def action_results(self) -> None:
        self.app.push_screen(PayoutScreen(self._save, self._season_save))

    def action_money(self) -> None:
        table = face.facts_table(figures.facts(self._save.desk), self.look)
        self.app.push_screen(MessageDialog("Tonight", Group(table)))

    def action_print(self) -> None:
        print_sheets(self, self._save.desk)

    def action_ruling(self) -> None:
        game, show = self._save.desk.rules.game(), self.app.push_screen
        choices: list[Choice[Callable[[], object]]] = [
            Choice(lambda: show(side_pots_dialog()), "Side pots", "From the all-in amounts"),
            Choice(lambda: show(winner_dialog(game)), "Who wins?", "From the board and the hands"),
            Choice(
                self.action_search, "Search the rules", "A misdeal, a string bet, a dead button"
            ),
        ]
        self.ask(ChoiceDialog("A ruling", choices), lambda act: act())

    def action_search(self) -> None:
        from holdem_tui.tui.screens.rulebook.book import BookScreen

        self.app.push_screen(BookScreen(self._save.desk.rules, is_searching=True))

    def action_bell(self) -> None:
        self._is_silent = not self._is_silent
        self.notify(f"The bell is {'off' if self._is_silent else 'on'}.")
        self._ring(timing.Bell.WARNING)

    def action_back(self) -> None:
        desk = self._save.desk
        if desk.is_on and desk.state.is_running:
            text = "The clock runs on, but no bell will ring. Continue brings you back."
            self.confirm(ConfirmDialog("Leave the desk?", text), self.close)
        else:
            self.close()

    def _entered(self) -> None:
        """Open whatever the night has come to."""
        self._draw()
        if self._save.desk.state.night is None:
            self.app.push_screen(CheckInScreen(self._save), self._checked_in)
        elif self._save.desk.is_over:
            self.action_results()

    def _checked_in(self, _: None) -> None:
        if self._save.desk.state.night is None:
            self.close()
        else:
            self.action_seats()

    def _ask_about_gap(self) -> None:
        """Once over any other screen; and if that is put off, again when the clock is in front."""
        self._has_asked = True
        desk, trial = self._save.desk, self._save.desk.copy()
        timing.catch_up(trial, desk_file.wall_clock())
        then, now = (f"{face.period(d).lower()}, {face.time_text(d)}" for d in (desk, trial))
        choices = [
            Choice(True, "Play went on", f"The clock is now at {now}"),
            Choice(False, "Play stopped", f"The clock is paused at {then}"),
        ]
        since = papers.time_of_day(desk.state.read_at)
        text = (
            f"The desk has been closed or asleep for {_long_time(self._save.gap)}, since {since}."
        )
        self.app.push_screen(ChoiceDialog("Did play go on?", choices, text), self._settle_gap)

    def _settle_gap(self, went_on: bool | None) -> None:
        if went_on is None:
            self.close()
        else:
            self._save.settle_gap(play_went_on=went_on)
            self._has_asked = False
            self._draw()

    def _ring(self, times: int) -> None:
        if times and not self._is_silent:
            self.app.bell()
            if times > 1:
                self.set_timer(_BETWEEN_RINGS_SECONDS, partial(self._ring, times - 1))

    def _keep(self) -> None:
        """A disk that fails is reported once, and does not stop the clock."""
        try:
            self._save.keep()
        except HoldemError as error:
            if not self._is_failing:
                self.holdem.show_error(error)
            self._is_failing = True
        else:
            self._is_failing = False

    def _draw(self) -> None:
        desk = self._face.desk = self._save.desk
        if desk.state.night is None or not self.is_attached:
            return
        self.sub_title = face.head_count(desk)
        has_side = self.query_one("#side").display = self.size.width >= _ROOM_FOR_FACTS
        width = (self._face.size.width or self.size.width) - 2
        parts = [*face.coming_up(desk), *([] if has_side else face.at_stake(desk))]
        self._update("ticker", face.ticker(parts, width))
        news = [face.note_text(note, self.look) for note in face.fresh_news(desk)]
        news += [Content.styled(hint, "dim")] if (hint := face.mover_hint(desk)) else []
        self._update("calls", Content("\n").join(news))
        keys = (key for key in keys_of(self) if key.binding.action in _UPPER_LINE)
        labels = [
            Content.assemble((k.label, "bold $accent"), f" {k.binding.description}") for k in keys
        ]
        if self._update("more", face.packed(labels, "  ", self.size.width - 2)):
            self.refresh_bindings()
        stamp = (len(self._save.log), has_side)
        if has_side and self._shown.get("facts") != stamp:
            tables = (seat_list(desk, table, self.look) for table in desk.night.tables.values())
            facts = face.facts_table(figures.facts(desk), self.look)
            seating = Columns(tables, padding=(1, 2))
            self.query_one("#facts", Static).update(Group(facts, Text(), seating))
        self._shown["facts"] = stamp
        self._face.repaint()

    def _update(self, name: str, content: Content) -> bool:
        """Laying the screen out is slow, so it is not done for what has not changed."""
        if is_new := self._shown.get(name) != content:
            self._shown[name] = content
            self.query_one(f"#{name}", Static).update(content)
        return is_new


def _long_time(seconds: int) -> str:
    minutes = seconds // 60
    if minutes < 120:
        return counted(minutes, "minute")
    return counted(minutes // 60, "hour") if minutes < 48 * 60 else counted(minutes // 1440, "day")
