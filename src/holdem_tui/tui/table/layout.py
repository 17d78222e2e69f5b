"""The parts of the table screen, and keeping them true to what has been shown."""

from collections.abc import Iterable

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Static

from holdem_tui.history.record import HandRecord
from holdem_tui.play.events import Turn
from holdem_tui.tournament.state import Night
from holdem_tui.tui.page import Page
from holdem_tui.tui.table.controls import Controls
from holdem_tui.tui.table.felt import Felt
from holdem_tui.tui.table.header import TableHeader
from holdem_tui.tui.table.listings import Listing, listings
from holdem_tui.tui.table.log import TableLog
from holdem_tui.tui.table.playback import Playback
from holdem_tui.tui.table.prompt import Prompt
from holdem_tui.tui.table.room import Room
from holdem_tui.tui.table.tabs import ListingTabs
from holdem_tui.tui.table.words import habits_text
from holdem_tui.tui.widgets.key_bar import KeyBar


class TableLayout(Page[None]):
    AUTO_FOCUS = ""
    DEFAULT_CSS = """
    TableLayout { layout: horizontal; overflow: hidden; }
    TableLayout #main { width: 1fr; }
    TableLayout #below { height: 15%; min-height: 3; max-height: 8; background: $surface; }
    TableLayout #caption {
        display: none; height: auto; max-height: 100%; padding: 0 1; background: $panel;
    }
    TableLayout #side { display: none; width: 36; }
    TableLayout #side ListingTabs { height: 35%; min-height: 8; max-height: 22; }
    TableLayout.-wide #side { display: block; }
    TableLayout.-wide #below { height: auto; min-height: 0; }
    TableLayout.-wide #below TableLog { display: none; }
    TableLayout.-wide #caption { max-height: 4; }
    """

    def __init__(self, room: Room, records: Iterable[HandRecord]) -> None:
        super().__init__()
        self.playback, self.controls = Playback(room, records), Controls()
        self.felt, self.tabs = Felt(), ListingTabs()
        self.header = TableHeader(self.playback)
        self.prompt = Prompt(self.playback, self.controls, self.press)
        self._caption = Static(id="caption", markup=False)
        self._logs = TableLog(self.playback.lines, is_brief=True), TableLog(self.playback.lines)
        self._listed: Room | None = None
        self._was_busy = False

    def compose(self) -> ComposeResult:
        yield self.header
        with Vertical(id="main"):
            yield self.felt
            yield Vertical(self._caption, self._logs[0], id="below")
            yield self.prompt
        yield Vertical(self.tabs, self._logs[1], id="side")
        yield KeyBar()

    @property
    def turn(self) -> Turn | None:
        return self.controls.turn

    def press(self, key: str) -> None:
        """A click on something that stands for a key."""
        self.app.simulate_key(key)

    def stakes(self) -> list[Listing]:
        """More tabs for the side panel."""
        return []

    def set_caption(self, text: str | Content) -> None:
        self._caption.update(self.look.with_cards(text) if isinstance(text, str) else text)
        self._caption.display = bool(text)

    def set_see_all(self, see_all: bool) -> None:
        self.playback.set_see_all(see_all)
        self.redraw()

    def say(self, text: str) -> None:
        self.controls.message = text
        self.prompt.repaint()

    def show_controls(self) -> None:
        self.prompt.repaint()
        if self._was_busy != self.controls.is_busy:
            self._was_busy = self.controls.is_busy
            self.refresh_bindings()

    def redraw(self, slide: float = 0.0) -> None:
        playback = self.playback
        if playback.room is not self._listed:
            self._listed = playback.room
            self.tabs.show(listings(playback) + self.stakes())
            if isinstance(night := playback.room.state, Night):
                self.felt.places = len(night.entries) + night.unnamed_out
            seen = playback.statistics
            self.felt.habits = {name: habits_text(seen.of(name)) for name in seen.players}
        self.felt.show(playback.picture, slide=slide)
        for log in self._logs:
            log.back = 0
        for panel in (self.header, *self._logs):
            panel.repaint()
        self.show_controls()
