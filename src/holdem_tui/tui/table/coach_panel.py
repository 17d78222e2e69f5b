"""The coach's figures beside the table: a column on a large terminal, three rows on a small one."""

from collections.abc import Iterator
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Size

from holdem_tui.tui.table.spans import Ends, Span, Tone, draw_ends, draw_spans, wrapped
from holdem_tui.tui.widgets.canvas import Canvas, CanvasWidget

_GAP = 2


class OptionRow(NamedTuple):
    move: str
    short_move: str
    is_best: bool
    chips: str
    prizes: tuple[str, ...]
    how_often: str


class Sheet(NamedTuple):
    """Advice, in words. It has no options until the first figures are in."""

    method: str = ""
    margin: str = ""
    options: tuple[OptionRow, ...] = ()
    prize_heading: str = ""
    verdict: str = ""
    why: str = ""
    read: str = ""
    is_final: bool = False

    def sentence_within(self, width: int) -> str:
        """The one that tells most, of those that fit."""
        sentences = (self.read, f"{self.verdict} {self.why}".strip(), self.why, self.verdict)
        return next((text for text in sentences if 0 < cell_len(text) <= width), "")


class CoachPanel(CanvasWidget):
    """Its options run down it."""

    DEFAULT_CSS = "CoachPanel { display: none; height: auto; background: $surface; }"

    def __init__(self) -> None:
        super().__init__()
        self.sheet = Sheet()

    def show(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.repaint()
        self.refresh(layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return sum(1 for _ in self._rows(width)) + 1

    def paint(self, canvas: Canvas) -> None:
        for y, (left, right) in enumerate(self._rows(canvas.width)):
            draw_ends(canvas, self.look, y, left, right)
        canvas.write(0, canvas.height - 1, "─" * canvas.width, self.look.palette.panel)

    def _rows(self, width: int) -> Iterator[Ends]:
        sheet = self.sheet
        margin = sheet.margin and f"{sheet.margin} BB"
        yield [Span(" COACH ", "lit"), Span(f" {sheet.method} {margin}")], _progress(sheet)
        if not sheet.options:
            return
        is_solved = any(option.how_often for option in sheet.options)
        yield [], [Span("chips, BB" + "  often" * is_solved, "faint")]
        for option in sheet.options:
            tone = _tone(option)
            figures = option.chips + option.how_often.rjust(7 * is_solved)
            yield (
                [Span(f"{'>' if option.is_best else ' '} {option.move}", tone)],
                [Span(figures, tone)],
            )
            if option.prizes and option.move != "fold":
                yield [], [Span("  ".join(option.prizes), "faint")]
        for text, tone in ((f"{sheet.verdict} {sheet.why}", "plain"), (sheet.read, "accent")):
            if text:
                yield [], []
                yield from ((row, []) for row in wrapped([Span(text, tone)], width - 3))
        yield [], [Span("i", "accent"), Span(" ranges and more", "faint")]


class CoachStrip(CoachPanel):
    """Its options run across it. The action bar has the sentence."""

    DEFAULT_CSS = "CoachStrip { height: 3; }"

    def paint(self, canvas: Canvas) -> None:
        sheet, look = self.sheet, self.look
        is_solved = any(option.how_often for option in sheet.options)
        headings = [
            [Span(" COACH ", "lit"), Span(f" {sheet.method}"), *_progress(sheet)],
            [Span(f"BB {sheet.margin}{' (how often)' * is_solved}" * bool(sheet.options), "faint")],
            [Span(sheet.prize_heading, "faint")],
        ]
        x = _GAP + max(draw_spans(canvas, look, 1, y, spans) for y, spans in enumerate(headings))
        columns = next(
            (each for each in _column_sets(sheet) if _width(each) <= canvas.width - x - 1), []
        )
        for option, column in zip(sheet.options, columns, strict=False):
            x += max(map(cell_len, column))
            for y, text in enumerate(column):
                draw_spans(canvas, look, x - cell_len(text), y, [Span(text, _tone(option))])
            x += _GAP
        if sheet.options and not (columns and sheet.prize_heading):
            draw_ends(canvas, look, 2, [], [Span("i", "accent"), Span(" ranges and more", "faint")])


def _column_sets(sheet: Sheet) -> Iterator[list[tuple[str, str, str]]]:
    """From the fullest to the barest."""
    for is_short, prizes, has_share in (
        (False, 3, True),
        (False, 2, True),
        (True, 2, True),
        (True, 1, True),
        (True, 1, False),
    ):
        yield [
            (
                "> " * option.is_best + (option.short_move if is_short else option.move),
                option.chips + f" ({option.how_often})" * bool(option.how_often and has_share),
                " ".join(option.prizes[:prizes]) * (option.move != "fold"),
            )
            for option in sheet.options
        ]


def _width(columns: list[tuple[str, str, str]]) -> int:
    return sum(max(map(cell_len, column)) + _GAP for column in columns) - _GAP


def _tone(option: OptionRow) -> Tone:
    return "accent" if option.is_best else "plain"


def _progress(sheet: Sheet) -> list[Span]:
    return [] if sheet.is_final else [Span("..." if sheet.options else "thinking...", "faint")]
