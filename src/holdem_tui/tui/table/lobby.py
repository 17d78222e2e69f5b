"""The tournament lobby: every stack, the levels to come, the payouts, and the other tables."""

import asyncio

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Static

from holdem_tui.history.narration.line import Line
from holdem_tui.history.narration.narrator import Narrator
from holdem_tui.history.record import HandRecord
from holdem_tui.history.table_state import table_states
from holdem_tui.league.tournament import clock
from holdem_tui.league.tournament.payouts import finish_of
from holdem_tui.league.tournament.state import Entry, Night
from holdem_tui.rules.structure import blinds_at
from holdem_tui.text import ordinal
from holdem_tui.tui.shell.page import Column, Page
from holdem_tui.tui.table.felt import Felt
from holdem_tui.tui.table.listings import Listing, ListingTabs
from holdem_tui.tui.table.log import TableLog
from holdem_tui.tui.table.pace import seconds_for, thinking_seconds
from holdem_tui.tui.table.playback import Playback
from holdem_tui.tui.table.words import blinds_text, clock_text
from holdem_tui.tui.widgets.canvas import fit
from holdem_tui.tui.widgets.tables import SafeDataTable


class LobbyScreen(Page[None]):
    TITLE = "Tables and clock"
    HELP = (
        "Stacks are as they stood when this hand began. Pick a player to watch their table: while "
        "you are still in, you see its latest hand; once you are out, you follow it from the next."
    )
    AUTO_FOCUS = "DataTable"
    DEFAULT_CSS = """
    LobbyScreen Column { max-width: 120; max-height: 38; }
    LobbyScreen #clock { padding: 1 1; }
    LobbyScreen DataTable { width: 1fr; height: 1fr; }
    LobbyScreen ListingTabs { width: 32; height: 1fr; margin-left: 1; }
    LobbyScreen.-narrow .alone, LobbyScreen.-wide .both { display: none; }
    """
    BINDINGS = [
        Binding("enter", "watch", "watch their table", priority=True),
        Binding("tab", "next_tab", "levels or payouts"),
        Binding("t", "back", show=False),
    ]

    def __init__(
        self, playback: Playback, night: Night, ranked: list[tuple[int, Entry]], tabs: list[Listing]
    ) -> None:
        super().__init__()
        self._playback, self._night, self._ranked, self._tabs = playback, night, ranked, tabs
        self.sub_title = f"{night.players_left} of {night.entrants} left"

    def body(self) -> ComposeResult:
        both = ListingTabs(self._tabs).add_class("both")
        alone = [ListingTabs([tab]).add_class("alone") for tab in self._tabs]
        yield Column(Static(self._clock(), id="clock"), Horizontal(self._stacks(), both, *alone))

    def _clock(self) -> Content:
        rules, night, elapsed = self._playback.game.rules, self._night, self._playback.elapsed
        left = clock.seconds_left_in_level(rules, night)
        words = ["capped" if left is None else f"{clock_text(left - elapsed)} left"]
        if pause := clock.next_break(rules, night):
            words.append(f"break in {clock_text(pause[1] - elapsed)}")
        words.append(f"{clock_text(night.clock + elapsed)} played")
        level = f"Level {night.level}  {blinds_text(blinds_at(rules, night.level))}"
        return Content.assemble((level, "bold $accent"), "  ", " · ".join(words))

    def _stacks(self) -> SafeDataTable:
        game, night = self._playback.game, self._night
        table = SafeDataTable(cursor_type="row")
        table.add_columns("", "Player", "Seat", Text("Chips", justify="right"), "BB", "KOs")
        big_blind = blinds_at(game.rules, night.level).big

        def add(place: str, name: str, seat: str, chips: str, depth: str = "") -> None:
            knockouts = str(len(night.entries[name].knocked_out) or "")
            style = "bold" if name == game.person else "" if depth else "dim"
            table.add_figures((place, fit(name, 11), seat), (chips, depth, knockouts), style)

        for place, entry in self._ranked:
            seat = "-".join(map(str, night.where(entry.name) or ()))
            seat = seat if entry.presence == "here" else "away"
            add(str(place), entry.name, seat, f"{entry.stack:,}", str(entry.stack // big_blind))
        for entry in night.standby:
            add("", entry.name, "", "standby")
        for name in reversed(night.out):
            add("", name, "out", ordinal(finish_of(game.rules, night, name).place))
        return table

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "next_tab" or not self.has_class("-wide")

    def on_resize(self) -> None:  # type: ignore[override]
        self.call_after_refresh(self.refresh_bindings)

    def action_next_tab(self) -> None:
        self.query(ListingTabs).first().choose()

    def on_data_table_row_selected(self) -> None:
        if self.is_active:
            self.action_watch()

    def action_watch(self) -> None:
        row, playback = self.query_one(SafeDataTable).cursor_row, self._playback
        place = self._night.where(self._ranked[row][1].name) if row < len(self._ranked) else None
        if place is None:
            self.notify("That player is not at a table.")
        elif not self._night.where(playback.game.person or ""):
            playback.watched = place[0]
            self.notify(f"You follow table {place[0]} from the next hand.")
            self.close()
        elif place[0] in playback.latest:
            record = playback.latest[place[0]]
            self.app.push_screen(WatchScreen(record, playback.game.person or "", playback.pace))
        else:
            self.notify(f"Table {place[0]} has not finished a hand yet.")


class WatchScreen(Page[None]):
    HELP = "All tables play in step, so this is the latest hand that the table has finished."
    DEFAULT_CSS = "WatchScreen TableLog { height: 6; }"
    BINDINGS = [Binding("space", "skip", "skip to the end")]

    def __init__(self, record: HandRecord, person: str, pace: str) -> None:
        super().__init__()
        self.title = f"Table {record.setup.table}, hand {record.setup.number}"
        self._record, self._person, self._pace = record, person, pace
        self._lines: list[Line] = []

    def body(self) -> ComposeResult:
        yield Felt()
        yield TableLog(self._lines, is_brief=True)

    def on_mount(self) -> None:
        self.run_worker(self._play)  # type: ignore[arg-type]

    async def _play(self) -> None:
        events, narrator = self._record.events, Narrator(self._person)
        felt, log = self.query_one(Felt), self.query_one(TableLog)
        seen = table_states(events, self._record.seat_of(self._person))
        for event, following, table in zip(events, (*events[1:], None), seen, strict=True):
            self._lines += narrator.lines(event)
            felt.show(table, slide=0.25 * (self._pace != "instant"))
            log.repaint()
            thought = thinking_seconds(following, table, self._pace, seed=0)
            await asyncio.sleep(seconds_for(event, table, self._pace) + thought)

    def action_skip(self) -> None:
        self._pace = "instant"
