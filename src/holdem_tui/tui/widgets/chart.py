"""Line and bar charts, which also work in ASCII and without colour."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from rich.cells import cell_len

from holdem_tui.tui.widgets.canvas import Canvas, CanvasWidget, fit

_MARKS = "*o+x#@%="
_ON_DARK = ("#f2c14e", "#5cb8f5", "#6fd99a", "#ff8577", "#c9a0f5", "#5fd6d0", "#f5a15c", "#d0d0d0")
_ON_LIGHT = ("#96590a", "#1558c9", "#17703f", "#b3261e", "#7a3fb0", "#0b7a75", "#b0307a", "#555555")
_BRAILLE_DOTS = ((1, 2, 4, 64), (8, 16, 32, 128))
Format = Callable[[float], str]


class Series(NamedTuple):
    """A line of a `LineChart`."""

    name: str
    values: Sequence[float]


class Bar(NamedTuple):
    """A row of a `BarChart`."""

    label: str
    value: float
    note: str = ""


def _whole(value: float) -> str:
    return f"{value:,.0f}"


class LineChart(CanvasWidget):
    """Every series starts at the left edge; `ends` label the first and last points."""

    DEFAULT_CSS = "LineChart { height: 1fr; }"

    def __init__(
        self,
        series: Sequence[Series] = (),
        *,
        ends: tuple[str, str] = ("", ""),
        format: Format = _whole,
    ) -> None:
        super().__init__()
        self._series, self._ends, self._format = series, ends, format

    def show(self, series: Sequence[Series], ends: tuple[str, str] | None = None) -> None:
        self._series, self._ends = series, ends or self._ends
        self.repaint()

    def paint(self, canvas: Canvas) -> None:
        faint = self.look.palette.faint
        values = [value for series in self._series for value in series.values]
        rows = canvas.height - 2 - (len(self._series) > 1)
        if not values or rows < 2:
            canvas.centre(canvas.width // 2, canvas.height // 2, "Nothing to chart yet", faint)
            return
        low, high = min(0, *values), max(0, *values)
        high = high if high > low else low + 1
        zero = round(high / (high - low) * (rows - 1))
        labels = {zero: self._format(0), 0: self._format(high), rows - 1: self._format(low)}
        left = max(map(cell_len, labels.values())) + 1
        columns = canvas.width - left - 1
        for y in range(rows):
            canvas.right(left, y, labels.get(y, "") + " ", faint)
            canvas.write(left, y, "┤" if y in labels else "│", faint)
        if low < 0:
            canvas.write(left + 1, zero, "·" * columns, faint)
        canvas.write(left, rows, "└" + "─" * columns, faint)
        canvas.write(left + 1, rows + 1, self._ends[0], faint)
        canvas.right(canvas.width, rows + 1, self._ends[1], faint)
        colours = _ON_DARK if self.look.palette.dark else _ON_LIGHT
        styled = [(s, colours[i % 8], _MARKS[i % 8]) for i, s in enumerate(self._series)]
        steps = max(max(len(series.values) for series in self._series) - 1, 1)
        # The first series is drawn last, so that it stays on top.
        for series, fg, mark in reversed(styled):
            points = [(i / steps, (high - v) / (high - low)) for i, v in enumerate(series.values)]
            for (x, y), glyph in self._trace(points, columns, rows, mark).items():
                canvas.write(left + 1 + x, y, glyph, fg)
        x = left + 1
        for series, fg, mark in styled if len(styled) > 1 else ():
            x = canvas.write(x, rows + 2, mark if self.look.is_plain else "━", fg)
            x = canvas.write(x + 1, rows + 2, fit(series.name, columns // len(styled) - 3)) + 1

    def _trace(
        self, points: list[tuple[float, float]], columns: int, rows: int, mark: str
    ) -> dict[tuple[int, int], str]:
        across, down = (1, 1) if self.look.is_plain else (2, 4)
        scaled = [(x * (columns * across - 1), y * (rows * down - 1)) for x, y in points]
        cells: dict[tuple[int, int], int] = {}
        for (x0, y0), (x1, y1) in pairwise(scaled[:1] + scaled):
            steps = int(max(abs(x1 - x0), abs(y1 - y0))) + 1
            for step in range(1, steps + 1):
                x, y = round(x0 + (x1 - x0) * step / steps), round(y0 + (y1 - y0) * step / steps)
                cell = (x // across, y // down)
                cells[cell] = cells.get(cell, 0) | _BRAILLE_DOTS[x % across][y % down]
        return {at: mark if across == 1 else chr(0x2800 + dots) for at, dots in cells.items()}


class BarChart(CanvasWidget):
    """A line a bar, each with its figure. Losses run left of the axis, unless each `is_loss`."""

    def __init__(
        self, bars: Sequence[Bar] = (), *, format: Format = _whole, is_loss: bool = False
    ) -> None:
        super().__init__()
        self._format, self._is_loss = format, is_loss
        self.show(bars)

    def show(self, bars: Sequence[Bar], most: float = 0) -> None:
        """Give two charts the same `most`, and they share a scale."""
        self._bars, self._most = bars, most
        self.styles.height = max(len(bars), 1)
        self.repaint()

    def paint(self, canvas: Canvas) -> None:
        bars, palette = self._bars, self.look.palette
        if not bars:
            canvas.write(0, 0, "Nothing to chart yet", palette.faint)
            return
        labels = min(max(cell_len(bar.label) for bar in bars), canvas.width // 3)
        figures = labels + 2 + max(cell_len(self._format(bar.value)) for bar in bars)
        notes = max(cell_len(bar.note) for bar in bars)
        room = max(canvas.width - figures - notes - 4, 1)
        low, high = (
            min(0, *(bar.value for bar in bars)),
            max(self._most, *(bar.value for bar in bars)),
        )
        scale = room / ((high - low) or 1)
        axis = figures + 1 + round(-low * scale)
        for y, bar in enumerate(bars):
            canvas.write(0, y, fit(bar.label, labels))
            canvas.right(figures, y, self._format(bar.value), weight="bold")
            canvas.write(axis, y, "│", palette.faint)
            cells = max(round(abs(bar.value) * scale), bar.value != 0)
            if bar.value < 0:
                canvas.right(axis, y, "▇" * cells, palette.bad)
            else:
                canvas.write(
                    axis + 1, y, "▇" * cells, palette.bad if self._is_loss else palette.good
                )
            canvas.right(canvas.width, y, bar.note, palette.faint)
