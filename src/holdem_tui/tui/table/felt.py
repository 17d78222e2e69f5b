"""The widget that draws a `TableState`, and slides chips and cards across it."""

from collections.abc import Iterator, Mapping
from time import monotonic
from typing import NamedTuple

from textual.geometry import Offset, Region
from textual.timer import Timer

from holdem_tui.history.table_state import TableState
from holdem_tui.poker.cards import Card
from holdem_tui.tui.table.oval import OvalLayout
from holdem_tui.tui.table.scene import Anchors, Scene
from holdem_tui.tui.widgets.canvas import Canvas, CanvasWidget

_FRAME = 1 / 30
_KILL_POT_RAIL = "#b3202c"
_ODDS_TRIALS = 2000


class Slide(NamedTuple):
    text: str
    fg: str
    bg: str
    start: Offset
    end: Offset


class Felt(CanvasWidget):
    """It needs 78x14 for ten seats, and draws larger cards as it gets more room."""

    DEFAULT_CSS = "Felt { height: 1fr; }"

    def __init__(self) -> None:
        super().__init__()
        self.table: TableState | None = None
        self.in_big_blinds = False
        self.seat_limit = 0
        self.hud: Mapping[str, str] = {}
        self.odds: Mapping[int, float] = {}
        self.card_labels: Mapping[Card, str] = {}
        self._before: TableState | None = None
        self._began = self._seconds = 0.0
        self._frames: Timer | None = None

    def show(self, table: TableState | None, *, slide: float = 0.0) -> None:
        """With `slide`, whatever has moved since the last state takes that many seconds."""
        before, self.table = self.table, table
        if not (before and table and before.setup is table.setup):
            self._before = None
        elif before.seats != table.seats:
            self._before = before if slide and self.look.motion else None
            self._began, self._seconds = monotonic(), slide
        if self._before and not self._frames:
            self._frames = self.set_interval(_FRAME, self._next_frame)
        self.repaint()

    def toggle_units(self) -> None:
        """Switch between chips and big blinds."""
        self.in_big_blinds = not self.in_big_blinds
        self.repaint()

    def _next_frame(self) -> None:
        if self._frames and (not self._before or monotonic() > self._began + self._seconds):
            self._frames.stop()
            self._frames = self._before = None
        self.repaint()

    def paint(self, canvas: Canvas) -> None:
        if self.table is None:
            return
        look = self.look
        if self.table.setup.killer is not None:
            look = look._replace(palette=look.palette._replace(rail=_KILL_POT_RAIL))
        scene = Scene(
            self.table,
            look,
            self.in_big_blinds,
            self.hud,
            self.odds,
            self.seat_limit,
            self.card_labels,
        )
        anchors = OvalLayout(canvas, scene).draw()
        if self._before and (left := 1 - (monotonic() - self._began) / self._seconds) > 0:
            for slide in _slides(self._before, scene, anchors):
                x, y = slide.start.blend(slide.end, 1 - left * left)
                place = Region(x - len(slide.text) // 2, y, len(slide.text), 1)
                if not any(map(place.overlaps, anchors.covers)):
                    canvas.write(place.x, y, slide.text, slide.fg, slide.bg, "bold")


def _slides(before: TableState, scene: Scene, anchors: Anchors) -> Iterator[Slide]:
    palette = scene.look.palette
    for number, seat in scene.table.seats.items():
        if number not in anchors.seats:
            continue
        was, at, bet = before.seats[number], anchors.seats[number], anchors.bets[number]
        if seat.won > was.won:
            pile = f"●●● {scene.money(seat.won - was.won)}"
            yield Slide(pile, palette.gold, "", anchors.pot, at)
        elif seat.put_in > was.put_in:
            yield Slide(*scene.chips(seat.put_in - was.put_in), "", at, bet)
        elif was.bet and not seat.bet:
            yield Slide(*scene.chips(was.bet), "", bet, anchors.pot)
        if len(seat.cards) > len(was.cards):
            yield Slide("##", palette.on_felt, palette.card_back, anchors.pot, at)
        elif (was.is_live and not seat.is_live) or len(seat.cards) < len(was.cards):
            yield Slide("##", palette.on_felt, palette.card_back, at, anchors.pot)


def all_in_odds(table: TableState) -> dict[int, float]:
    """Each seat's equity, once every hand is face up and cards are still to come."""
    live = {number: seat for number, seat in table.seats.items() if seat.is_live}
    if not all(seat.shown and seat.known_cards for seat in live.values()) or table.awards:
        return {}
    game, holes = table.game, [(table.round, seat.known_cards) for seat in live.values()]
    if not game.board_size or len(table.board) == game.board_size:
        return {}
    from holdem_tui.poker.runouts import game_equity

    result = game_equity(game, holes, table.board, trials=_ODDS_TRIALS)
    return {number: odds.share for number, odds in zip(live, result.hands, strict=True)}
