"""The log: a sentence a line where there is room, and a paragraph a round where there is not."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import groupby, islice

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding

from holdem_tui.history.narration.line import Line
from holdem_tui.poker.cards import card_symbol
from holdem_tui.poker.events import CardsDealt
from holdem_tui.tui.shell.page import Page
from holdem_tui.tui.table.spans import Span, Tone, draw_spans, wrapped
from holdem_tui.tui.widgets.canvas import Canvas, CanvasWidget

_TONES: dict[str, Tone] = {"heading": "strong", "ruling": "accent", "result": "good"}
_LONGEST_PARAGRAPH = 40
_TOO_LONG = "The latest line is too long for this space: l opens the log."


class TableLog(CanvasWidget):
    """The newest line is at the bottom. `back` is how many rows it is scrolled from there."""

    DEFAULT_CSS = "TableLog { height: 1fr; background: $surface; }"

    def __init__(self, lines: Sequence[Line], *, is_brief: bool = False) -> None:
        super().__init__()
        self.lines, self.is_brief = lines, is_brief
        self.back = 0

    def scroll_back(self, rows: int) -> None:
        self.back = max(self.back + rows, 0)
        self.repaint()

    def on_mouse_scroll_up(self, _: events.MouseScrollUp) -> None:
        self.scroll_back(2)

    def on_mouse_scroll_down(self, _: events.MouseScrollDown) -> None:
        self.scroll_back(-2)

    def paint(self, canvas: Canvas) -> None:
        width = canvas.width - 2
        if not self.back:
            rows = (self._whole_paragraphs if self.is_brief else self._whole_lines)(
                width, canvas.height
            )
        else:
            rows = list(islice(self._rows_from_newest(width), canvas.height + self.back))
        self.back = max(len(rows) - canvas.height, 0)
        for y, row in enumerate(reversed(rows[self.back :])):
            draw_spans(canvas, self.look, 1, y, row)

    def _paragraphs(self) -> Iterator[list[Line]]:
        """A round each. They, and the lines in them, come newest first."""
        # The cards are there to see on the table.
        told = (line for line in reversed(self.lines) if not isinstance(line.event, CardsDealt))
        for _, lines in groupby(told, lambda line: (id(line.setup), max(line.round, 1))):
            yield list(islice(lines, _LONGEST_PARAGRAPH))

    def _whole_paragraphs(self, width: int, height: int) -> list[list[Span]]:
        """As much as fits with no sentence cut, newest row first."""
        rows: list[list[Span]] = []
        for lines in self._paragraphs():
            count = _lines_that_fit(lines, width, height - len(rows))
            rows += _run_together(lines[:count], width)
            if count < len(lines):
                return rows or [[Span(_TOO_LONG, "faint")]]
        return rows

    def _whole_lines(self, width: int, height: int) -> list[list[Span]]:
        rows: list[list[Span]] = []
        for line in reversed(self.lines):
            if len(rows) + len(more := _rows_of(line, width)) > height:
                break
            rows += more
        return rows

    def _rows_from_newest(self, width: int) -> Iterator[list[Span]]:
        if self.is_brief:
            for lines in self._paragraphs():
                yield from _run_together(lines, width)
        else:
            for line in reversed(self.lines):
                yield from _rows_of(line, width)


def _rows_of(line: Line, width: int) -> list[list[Span]]:
    """Last row first. A gap comes before a new hand."""
    indent = [] if line.tone == "heading" else [Span(" ")]
    rows = [indent + row for row in reversed(wrapped(line_spans(line), width - 1))]
    return [*rows, []] if line.topic == "hand" else rows


def _run_together(lines: Sequence[Line], width: int) -> list[list[Span]]:
    """The lines, and the rows that they make, are newest first."""
    spans = [span for line in reversed(lines) for span in (*line_spans(line), Span(" "))]
    return wrapped(spans, width)[::-1] if spans else []


def _lines_that_fit(lines: Sequence[Line], width: int, height: int) -> int:
    counts = range(1, len(lines) + 1)
    return bisect_right(counts, height, key=lambda count: len(_run_together(lines[:count], width)))


def line_spans(line: Line) -> list[Span]:
    tone = _TONES.get(line.tone, "plain")
    is_fold = getattr(line.event, "do", "") == "fold"
    tone = "faint" if is_fold else tone
    return [
        Span(card_symbol(part.card), card=part.card)
        if part.card is not None
        else Span(
            part.text, "strong" if tone == "plain" and part.kind in ("you", "amount") else tone
        )
        for part in line.parts
    ]


class LogScreen(Page[None]):
    """The whole log, to scroll through."""

    TITLE = "Log"
    HELP = "Everything said at your table and in the room, with the newest at the bottom."
    DEFAULT_CSS = "LogScreen TableLog { max-width: 100; }"
    BINDINGS = [
        Binding("up", "move(1)", "earlier", key_display="↑"),
        Binding("down", "move(-1)", "later", key_display="↓"),
        Binding("pageup", "move(20)", "a page earlier", show=False),
        Binding("pagedown", "move(-20)", "a page later", show=False),
        Binding("l", "back", show=False),
    ]

    def __init__(self, lines: Sequence[Line]) -> None:
        super().__init__()
        self._log = TableLog(lines)

    def body(self) -> ComposeResult:
        yield self._log

    def action_move(self, rows: int) -> None:
        self._log.scroll_back(rows)
