"""A line a hand. It reads only the lines on show, so the length of the logbook does not matter."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from textual import events
from textual.binding import Binding
from textual.geometry import Region

from holdem_tui.errors import HoldemError
from holdem_tui.history.formats.text import gain
from holdem_tui.history.logbook import Logbook, Logged
from holdem_tui.history.record import UNKNOWN, HandRecord
from holdem_tui.poker.cards import Card
from holdem_tui.text import listed
from holdem_tui.tui.table.spans import Span, card_spans, draw_spans
from holdem_tui.tui.widgets.canvas import Canvas, CanvasWidget, fit

_BLOCK = 16
_NONE_FIT = "No hand fits. Change the filter with f, or the search with /."
# Where each column starts; for amounts, where it ends.
_CARDS, _BOARD, _POT, _NET, _WINNER = 10, 23, 47, 57, 59


class HandList(CanvasWidget, can_focus=True):
    """`places` are the logbook's indexes of the hands listed, and `cursor` indexes `places`."""

    BINDINGS = [
        Binding("up", "move(-1)", show=False),
        Binding("down", "move(1)", show=False),
        Binding("pageup", "page(-1)", show=False),
        Binding("pagedown", "page(1)", show=False),
        Binding("home", "move(-1000000000)", show=False),
        Binding("end", "move(1000000000)", show=False),
    ]

    def __init__(
        self, logbook: Logbook, moved: Callable[[], None], chosen: Callable[[], None]
    ) -> None:
        super().__init__()
        self._logbook, self._moved, self._chosen = logbook, moved, chosen
        self.places: Sequence[int] = range(logbook.size)
        self.cursor = self._top = 0
        self._block = lru_cache(maxsize=64)(self._read_block)

    @property
    def current(self) -> Logged | None:
        return self._hand(self.places[self.cursor]) if self.places else None

    def show(self, places: Sequence[int], cursor: int) -> None:
        self.places, self.cursor = places, max(min(cursor, len(places) - 1), 0)
        self.repaint()
        self.screen.call_later(self._moved)

    def read_from(self, logbook: Logbook) -> None:
        self._logbook = logbook
        self._block.cache_clear()

    def action_move(self, by: int) -> None:
        self.show(self.places, self.cursor + by)

    def action_page(self, by: int) -> None:
        self.action_move(by * max(self.size.height - 1, 1))

    def on_mouse_scroll_up(self, _: events.MouseScrollUp) -> None:
        self.action_move(-3)

    def on_mouse_scroll_down(self, _: events.MouseScrollDown) -> None:
        self.action_move(3)

    def _click(self, row: int) -> None:
        if row == self.cursor:
            self.screen.call_later(self._chosen)
        self.show(self.places, row)

    def _read_block(self, block: int) -> Sequence[Logged]:
        start = block * _BLOCK
        try:
            return self._logbook.page(start, min(start + _BLOCK, self._logbook.size))
        except HoldemError as error:
            return [Logged("?", None, error.message)] * _BLOCK

    def _hand(self, place: int) -> Logged:
        return self._block(place // _BLOCK)[place % _BLOCK]

    def paint(self, canvas: Canvas) -> None:
        palette, rows = self.look.palette, canvas.height - 1
        is_own = self._logbook.viewer is not None
        canvas.write(2, 0, "Hand", palette.faint)
        canvas.write(_CARDS, 0, "Your cards" if is_own else "Winner held", palette.faint)
        rules = self._logbook.rules
        is_holdem = rules is not None and rules.games == ("holdem",)
        canvas.write(_BOARD, 0, "Board" if is_holdem else "Board or game", palette.faint)
        canvas.right(_POT, 0, "Pot", palette.faint)
        canvas.right(_NET, 0, "You" if is_own else "Profit", palette.faint)
        canvas.write(_WINNER, 0, "Won by", palette.faint)
        if not self.places:
            canvas.centre(canvas.width // 2, rows // 2, _NONE_FIT, palette.faint)
        top = max(min(self._top, self.cursor, len(self.places) - rows), self.cursor - rows + 1, 0)
        self._top = top
        for y, place in enumerate(self.places[top : top + rows], 1):
            line = Region(0, y, canvas.width, 1)
            canvas.targets.append((line, partial(self._click, top + y - 1)))
            if top + y - 1 == self.cursor:
                canvas.fill(line, palette.panel)
                canvas.write(0, y, ">", palette.accent, weight="bold")
            self._draw(canvas, y, self._hand(place))

    def _draw(self, canvas: Canvas, y: int, hand: Logged) -> None:
        look, record, viewer = self.look, hand.record, self._logbook.viewer
        # A site's numbers differ only at the end.
        room = _CARDS - 3
        canvas.write(
            2,
            y,
            fit(hand.label if len(hand.label) <= room else f"..{hand.label[2 - room :]}", room),
        )
        if record is None or hand.problem:
            draw_spans(canvas, look, _CARDS, y, [Span(f"! {hand.problem}", "bad")])
            return
        own, setup = record.seat_of(viewer), record.setup
        seat = own or record.winners[0]
        if own or viewer is None:
            draw_spans(canvas, look, _CARDS, y, _known(_first_cards(record.seen_by(viewer), seat)))
        is_board = record.game.board_size and (record.board or record.setup.game == "holdem")
        board = _known(record.board) if is_board else [Span(_short_title(record), "faint")]
        draw_spans(canvas, look, _BOARD, y, board)
        canvas.right(_POT, y, setup.money(record.pot), weight="bold")
        if (net := record.net(seat)) and (own or viewer is None):
            fg = look.palette.good if net > 0 else look.palette.bad
            canvas.right(_NET, y, gain(net, setup), fg)
        kill = [Span("KILL ", "accent")] if record.setup.killer is not None else []
        draw_spans(canvas, look, _WINNER, y, [*kill, Span(_outcome_text(record, viewer))])


def _first_cards(record: HandRecord, seat: int) -> tuple[Card, ...]:
    street = record.game.streets[0]
    return record.cards[seat][: street.down + street.up]


def _known(cards: Sequence[Card]) -> list[Span]:
    return [s for card in cards for s in ([Span("## ")] if card == UNKNOWN else card_spans([card]))]


def _short_title(record: HandRecord) -> str:
    return record.game.title.replace("eight-or-better", "8").replace("Seven-card stud", "Stud")


def _outcome_text(record: HandRecord, viewer: str | None) -> str:
    """`Ada: two pair, aces and nines`."""
    names = [record.setup.name(seat) for seat in record.winners]
    winners = listed(["You" if name == viewer else name for name in names])
    main = record.pots[0]
    if (
        not main.value
        or len(names) > 1
        or record.other_boards
        or not main.shares.keys() <= record.shown
    ):
        return winners
    return f"{winners}: {record.game.halves[0].describe(main.value)}"
