"""The 13x13 grid of starting hands: pairs on the diagonal, suited above it, offsuit below."""

from collections.abc import Mapping
from typing import NamedTuple

from holdem_tui.poker.cards import RANKS
from holdem_tui.tui.widgets.canvas import Canvas, CanvasWidget, blend

_CELL = 4
_INK = "#ffffff"
# The least that a cell is tinted, so that any hand in the range stands out from the rest.
_FAINTEST = 0.3


class Cell(NamedTuple):
    # Up to three characters. They must say all that the colour does.
    text: str
    colour: str
    strength: float = 1


class RangeGrid(CanvasWidget):
    """Cells are by the numbers of `HAND_OF`. A hand with none is out of the range."""

    DEFAULT_CSS = "RangeGrid { width: 56; height: 14; }"

    def __init__(self) -> None:
        super().__init__()
        self._cells: Mapping[int, Cell] = {}
        self._marked: int | None = None

    def show(self, cells: Mapping[int, Cell], marked: int | None = None) -> None:
        self._cells, self._marked = cells, marked
        self.repaint()

    def paint(self, canvas: Canvas) -> None:
        palette, size = self.look.palette, len(RANKS)
        places = {rank: size - rank for rank in range(size)}
        for rank, place in places.items():
            canvas.write(_CELL * place + 1, 0, RANKS[rank], palette.faint, weight="bold")
            canvas.write(1, place, RANKS[rank], palette.faint, weight="bold")
        for hand in range(size * size):
            row, column = divmod(hand, size)
            x, y = _CELL * places[column] - 1, places[row]
            if cell := self._cells.get(hand):
                tint = _FAINTEST + (1 - _FAINTEST) * cell.strength
                paper = blend(palette.background, cell.colour, round(tint, 1))
                ink = _INK if palette.dark or tint > 2 * _FAINTEST else palette.foreground
                canvas.write(x, y, cell.text.rjust(_CELL), ink, paper)
            else:
                canvas.write(x, y, "  · ", palette.faint)
        if self._marked is not None:
            row, column = divmod(self._marked, size)
            for x, bracket in ((-1, "["), (_CELL - 1, "]")):
                x += _CELL * places[column]
                canvas.write(x, places[row], bracket, palette.gold, weight="bold")
