"""The widgets of the table, kept in step with the playback."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from holdem_tui.exports import table_lines
from holdem_tui.history.statistics import percent
from holdem_tui.poker.actions import Action
from holdem_tui.poker.events import Acted, Discarded
from holdem_tui.poker.view import View
from holdem_tui.tui.table.action_bar import ActionBar
from holdem_tui.tui.table.coach_panel import CoachPanel, CoachStrip, Sheet
from holdem_tui.tui.table.controls import Controls
from holdem_tui.tui.table.felt import Felt
from holdem_tui.tui.table.listings import Listing, ListingTabs
from holdem_tui.tui.table.log import TableLog
from holdem_tui.tui.table.playback import Playback, Presenter
from holdem_tui.tui.table.prompt import PromptBar
from holdem_tui.tui.table.scene import PICKED
from holdem_tui.tui.table.spans import DIVIDER, Span, draw_ends, width_of
from holdem_tui.tui.table.words import hud_text
from holdem_tui.tui.widgets.canvas import Canvas, CanvasWidget, fit
from holdem_tui.tui.widgets.look import look_of

# The margins, the divider after the title, and a gap in the middle.
_TITLE_PADDING = 6


class TableHeader(CanvasWidget):
    """The screen's title if there is room, and the presenter's two lines."""

    DEFAULT_CSS = "TableHeader { dock: top; height: 2; }"

    def __init__(self, playback: Playback) -> None:
        super().__init__()
        self.playback = playback

    def paint(self, canvas: Canvas) -> None:
        game, title = self.playback.game, self.screen.title or ""
        lines = game.header(self.playback, canvas.width - cell_len(title) - _TITLE_PADDING)
        left, right = lines[0]
        spare = canvas.width - width_of(left + right) - _TITLE_PADDING
        if spare >= 8 and (game.SHOWS_RULESET_NAME or title != game.rules.name):
            left[:0] = [Span(fit(title, spare), "strong"), DIVIDER]
        for y, (left, right) in enumerate(lines):
            draw_ends(canvas, self.look, y, left, right)


class TableView(Horizontal):
    """Draws `playback` and the controls. `press` is called with the key of a clicked button."""

    # The rules depend on the size classes of the screen.
    SCOPED_CSS = False
    DEFAULT_CSS = """
    TableView #main { width: 1fr; }
    TableView #below { height: 15%; min-height: 3; max-height: 8; background: $surface; }
    TableView #caption {
        display: none; height: auto; max-height: 100%; padding: 0 1; background: $panel;
    }
    TableView #side { display: none; width: 36; }
    TableView #side ListingTabs { height: 35%; min-height: 8; max-height: 22; }
    .-wide TableView #side { display: block; }
    .-wide TableView #below { height: auto; min-height: 0; }
    .-wide TableView #below TableLog { display: none; }
    .-wide TableView #caption { max-height: 4; }

    .-wide TableView.-coached #side CoachPanel { display: block; }
    .-wide TableView.-coached #side ListingTabs { display: none; }
    .-narrow TableView.-coached CoachStrip { display: block; }
    .-narrow TableView.-coached #caption { display: none !important; }
    .-narrow.-short TableView.-coached #below TableLog { display: none; }

    TableView.-asking ActionBar { display: none; }
    .-narrow TableView.-asking-at-length #below { display: none; }

    TableView.-tutored #caption { background: $accent 15%; }
    /* A full caption leaves the log a row, taken from the felt or, at a showdown, the bar. */
    .-narrow TableView.-tutored #below { min-height: 4; }
    .-narrow.-short TableView.-tutored.-paying ActionBar { height: 3; }
    """

    def __init__(
        self, playback: Playback, header: TableHeader, press: Callable[[str], None]
    ) -> None:
        super().__init__()
        self.playback, self.controls = playback, Controls()
        self.header, self.felt, self.tabs = header, Felt(), ListingTabs()
        self.action_bar = ActionBar(playback, self.controls, press)
        self.prompts = PromptBar(self._make_room)
        self.extra_listings: Sequence[Listing] = ()
        self._caption = Static(id="caption", markup=False)
        self._logs = TableLog(playback.lines, is_brief=True), TableLog(playback.lines)
        self._coach_panels = CoachStrip(), CoachPanel()
        # Called whenever the turn, or the hands played, may have changed.
        self.changed: Callable[[], None] = lambda: None
        self._listed: Presenter | None = None
        self._was_busy = False

    def compose(self) -> ComposeResult:
        yield self.header
        with Vertical(id="main"):
            yield self.felt
            yield Vertical(self._coach_panels[0], self._caption, self._logs[0], id="below")
            yield self.action_bar
            yield self.prompts
        yield Vertical(self._coach_panels[1], self.tabs, self._logs[1], id="side")

    def set_caption(self, text: str | Content) -> None:
        """Show text between the felt and the log. Empty text hides the caption."""
        self._caption.update(look_of(self).with_cards(text) if isinstance(text, str) else text)
        self._caption.display = bool(text)

    def _make_room(self) -> None:
        self.set_class(self.prompts.prompt is not None, "-asking")
        self.set_class(self.prompts.is_tall, "-asking-at-length")
        self.refresh_bindings()

    def shown_text(self) -> str:
        """All the words that are on show."""
        panels = (panel for panel in self.query(CanvasWidget) if panel.is_on_screen)
        return "\n".join(p.canvas.line(y) for p in panels for y in range(p.canvas.height))

    def say(self, text: str) -> None:
        """Show a one-line message in the action bar, until the next key."""
        self.controls.message = text
        self.action_bar.repaint()

    def show_halt(self, heading: str, buttons: list[Span]) -> None:
        """Replace the action line with why play has stopped, and the ways to go on."""
        self.action_bar.halt = (heading, buttons)
        self.action_bar.repaint()

    def show_advice(self, sheet: Sheet | None) -> None:
        """None gives the coach's place back."""
        self.set_class(sheet is not None, "-coached")
        if sheet is not None:
            for panel in self._coach_panels:
                panel.show(sheet)
        self.action_bar.advice = sheet
        self.action_bar.repaint()

    def show_controls(self) -> None:
        labels = {}
        if entry := self.controls.discards:
            labels = {c: PICKED if c in entry.picked else key for key, c in entry.cards.items()}
        if labels != self.felt.card_labels:
            self.felt.card_labels = labels
            self.felt.repaint()
        self.changed()
        self.action_bar.repaint()
        if self._was_busy != self.controls.is_busy:
            self._was_busy = self.controls.is_busy
            self.refresh_bindings()

    def preview(self, view: View, action: Action, slide: float) -> None:
        """Show a decision at once: its event arrives only after the opponents have replied."""
        if self.playback.table and action.kind == "discard":
            after = self.playback.table.after(Discarded(view.round, view.seat, action.cards))
            self.felt.show(after._replace(to_act=None), slide=slide)
        elif self.playback.table and view.legal and action.kind != "discard":
            bet = view.bets[view.seat]
            totals = {"fold": bet, "check": bet, "call": view.legal.call}
            to = totals.get(action.kind, action.amount)
            acted = Acted(view.round, view.seat, action.kind, to, to - bet)
            self.felt.show(self.playback.table.after(acted)._replace(to_act=None), slide=slide)

    def redraw(self, slide: float = 0.0) -> None:
        """Bring every widget up to date. Chips and cards take `slide` seconds to move."""
        playback = self.playback
        if playback.game is not self._listed:
            self._listed = playback.game
            listings = playback.game.listings(playback)
            self.tabs.show([*listings, _player_stats(playback), *self.extra_listings])
            self.felt.seat_limit = playback.game.seat_limit
            seen = playback.statistics
            self.felt.hud = {name: hud_text(seen.of(name)) for name in seen.players}
        self.felt.show(playback.table, slide=slide)
        for log in self._logs:
            log.back = 0
        for panel in (self.header, *self._logs):
            panel.repaint()
        self.show_controls()


def _player_stats(playback: Playback) -> Listing:
    names = [seat.name for seat in playback.table.seats.values()] if playback.table else []
    seen = map(playback.statistics.of, names)
    figures = [(percent(each.vpip), percent(each.pfr), str(each.hands)) for each in seen]
    return Listing("Habits", list(zip(["", *names], _habit_lines(*figures), strict=True)))


# They change once a hand, and laying them out would be nearly half of each turn's redraw.
@lru_cache(1)
def _habit_lines(*figures: tuple[str, str, str]) -> list[str]:
    return table_lines([("plays", "raises", "hands"), *figures], right=range(3), gap=1)
