"""A range where there is no grid: in tenths by strength, or as the ladder of lows."""

from collections.abc import Sequence
from itertools import groupby

import numpy as np

from holdem_tui.coach.drills.charts import Chart
from holdem_tui.coach.drills.lows import LowRow
from holdem_tui.coach.strategy_grid import option_marks
from holdem_tui.tui.table.spans import card_spans, draw_spans
from holdem_tui.tui.widgets.canvas import Canvas, CanvasWidget

_WIDTH, _ROWS = 56, 13
# Where a band's example hand begins, and where the bar of a low does.
_EXAMPLES, _LOW_BARS = 13, 23
_LONGEST_BAR = 20
_YOU = " you"


class RangeLadder(CanvasWidget):
    DEFAULT_CSS = f"RangeLadder {{ width: {_WIDTH}; height: {_ROWS + 1}; }}"

    def __init__(self) -> None:
        super().__init__()
        self._shown: Chart | Sequence[LowRow] = ()

    def show(self, shown: Chart | Sequence[LowRow]) -> None:
        self._shown = shown
        self.repaint()

    def paint(self, canvas: Canvas) -> None:
        if isinstance(self._shown, Chart):
            self._paint_bands(canvas, self._shown)
        else:
            self._paint_lows(canvas, self._shown)

    def _paint_bands(self, canvas: Canvas, chart: Chart) -> None:
        faint, count = self.look.palette.faint, len(chart.bands)
        marks = option_marks([action.kind for action in chart.actions])
        canvas.write(2, 0, "strength", faint)
        canvas.write(_EXAMPLES, 0, "such as", faint)
        for y, (example, mix, is_yours) in enumerate(chart.bands, 1):
            between = f"{100 * (y - 1) // count}-{y / count:.0%}"
            name = {1: f"best {1 / count:.0%}", count: f"worst {1 / count:.0%}"}.get(y, between)
            canvas.write(0, y, f"{'>' if is_yours else ' '} {name}", weight="bold" * is_yours)
            x = draw_spans(canvas, self.look, _EXAMPLES, y, card_spans(example)) + 1
            width = min(_LONGEST_BAR, _WIDTH - len(_YOU) - x)
            cells = np.searchsorted(mix.cumsum(), (np.arange(width) + 0.5) / width * mix.sum())
            for action, run in groupby(cells.tolist()):
                letter, colour = marks[action]
                x = canvas.write(x, y, letter.ljust(len(list(run))), "#ffffff", colour)
            canvas.write(x, y, _YOU * is_yours, weight="bold")

    def _paint_lows(self, canvas: Canvas, rows: Sequence[LowRow]) -> None:
        palette, room = self.look.palette, _WIDTH - _LOW_BARS - len(_YOU)
        canvas.write(2, 0, "How often a random hand makes each low", palette.faint)
        # Where they do not all fit, those nearest to yours do.
        own = next((at for at, row in enumerate(rows) if row.is_yours), 0)
        first = max(0, min(own - _ROWS // 2, len(rows) - _ROWS))
        for y, (name, share, is_yours) in enumerate(rows[first : first + _ROWS], 1):
            weight, percent = "bold" * is_yours, f"{share:.0%}" if share > 0.005 else "<1%"
            canvas.write(0, y, f"{'>' if is_yours else ' '} {name}", weight=weight)
            canvas.right(_LOW_BARS - 1, y, percent, weight=weight)
            x = canvas.write(_LOW_BARS, y, "▇" * round(share * room), palette.good)
            canvas.write(x, y, _YOU * is_yours, weight=weight)
