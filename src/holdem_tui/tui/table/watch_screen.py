"""Another table's latest hand, as someone at the rail saw it."""

import asyncio

from textual.app import ComposeResult
from textual.binding import Binding

from holdem_tui.history.narrate import Narrator
from holdem_tui.history.narration.line import Line
from holdem_tui.history.picture import pictures
from holdem_tui.history.record import HandRecord
from holdem_tui.tui.page import Page
from holdem_tui.tui.table.felt import Felt
from holdem_tui.tui.table.log import TableLog
from holdem_tui.tui.table.pace import seconds_for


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
        seen = pictures(events, self._record.seat_of(self._person))
        for event, picture in zip(events, seen, strict=True):
            self._lines += narrator.lines(event)
            felt.show(picture, slide=0.25 * (self._pace != "instant"))
            log.repaint()
            await asyncio.sleep(seconds_for(event, picture, self._pace))

    def action_skip(self) -> None:
        self._pace = "instant"
