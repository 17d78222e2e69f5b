"""A grid of cells to paint on, and a widget that shows one."""

from collections.abc import Callable
from functools import lru_cache
from itertools import groupby
from operator import itemgetter

from rich.cells import cell_len, split_graphemes
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from holdem_tui.tui.widgets.look import Look, look_of

# Foreground, background, and Rich's attributes, such as "bold".
Paint = tuple[str, str, str]


@lru_cache(2048)
def _style(paint: Paint) -> Style:
    return Style.parse(f"{paint[2]} {paint[0]} on {paint[1]}")


@lru_cache(2048)
def _cells(text: str) -> tuple[str, ...]:
    """One string a cell. A wide character is followed by an empty one."""
    cells: list[str] = []
    for start, end, width in split_graphemes(text)[0]:
        cells += [text[start:end], *[""] * (width - 1)] if width else []
    return tuple(cells)


@lru_cache(1024)
def blend(colour: str, other: str, share: float) -> str:
    """`colour`, moved this share of the way to `other`."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def fit(text: str, width: int) -> str:
    """Text cut to at most this many cells."""
    if cell_len(text) <= width:
        return text
    if width <= 0:
        return ""
    cells, end = _cells(text), width - 1
    return "".join(cells[: end - (cells[end] == "" and end > 0)]) + "…"


class Canvas:
    """Whatever falls outside is clipped. Text with no background of its own keeps what is there."""

    def __init__(self, width: int, height: int, fg: str, bg: str) -> None:
        self.width, self.height, self.fg = width, height, fg
        self._text = [[" "] * width for _ in range(height)]
        self._paint = [[(fg, bg, "")] * width for _ in range(height)]
        self.targets: list[tuple[Region, Callable[[], object]]] = []

    @property
    def region(self) -> Region:
        return Region(0, 0, self.width, self.height)

    def paste(self, other: "Canvas") -> None:
        """Become a copy of a canvas of the same size."""
        self._text = [row[:] for row in other._text]
        self._paint = [row[:] for row in other._paint]

    def write(self, x: int, y: int, text: str, fg: str = "", bg: str = "", weight: str = "") -> int:
        """Returns the column after the text."""
        cells = text if text.isascii() else _cells(text)
        start, end = max(x, 0), min(x + len(cells), self.width)
        if 0 <= y < self.height and start < end:
            row, paints, fg = self._text[y], self._paint[y], fg or self.fg
            # Half of a wide character cannot be drawn, be it an old one or a new one.
            if row[start] == "":
                row[start - 1] = " "
            if end < self.width and row[end] == "":
                row[end] = " "
            row[start:end] = cells[start - x : end - x]
            row[start] = row[start] or " "
            if end - x < len(cells) and cells[end - x] == "":
                row[end - 1] = " "
            paints[start:end] = [(fg, bg or old[1], weight) for old in paints[start:end]]
        return x + len(cells)

    def centre(
        self, x: int, y: int, text: str, fg: str = "", bg: str = "", weight: str = ""
    ) -> int:
        return self.write(x - cell_len(text) // 2, y, text, fg, bg, weight)

    def right(self, x: int, y: int, text: str, fg: str = "", bg: str = "", weight: str = "") -> int:
        """Write up to, but not in, column `x`. Returns the column where the text begins."""
        self.write(x - cell_len(text), y, text, fg, bg, weight)
        return x - cell_len(text)

    def fill(self, region: Region, bg: str) -> None:
        for y in region.line_range:
            self.write(region.x, y, " " * region.width, bg=bg)

    def line(self, y: int) -> str:
        return "".join(self._text[y])

    def strip(self, y: int) -> Strip:
        runs = groupby(zip(self._paint[y], self._text[y], strict=True), itemgetter(0))
        return Strip(
            [Segment("".join([text for _, text in run]), _style(paint)) for paint, run in runs],
            self.width,
        )

    def differs(self, other: "Canvas", y: int) -> bool:
        return self._text[y] != other._text[y] or self._paint[y] != other._paint[y]


class CanvasWidget(Widget):
    """Write `paint()`, and call `repaint()` on a change. Only lines that differ are redrawn."""

    def __init__(self) -> None:
        super().__init__()
        self._canvas: Canvas | None = None
        self._painted_in: Look | None = None

    @property
    def look(self) -> Look:
        return look_of(self)

    @property
    def canvas(self) -> Canvas:
        canvas, look = self._canvas, self.look
        if not canvas or (canvas.width, canvas.height) != self.size or look != self._painted_in:
            bg = self.background_colors[1].hex6 if look.colour else look.palette.background
            canvas = Canvas(*self.size, look.palette.foreground, bg)
            self._canvas, self._painted_in = canvas, look
            if self.size:
                self.paint(canvas)
        return canvas

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def repaint(self) -> None:
        old, self._canvas = self._canvas, None
        if old is None or (old.width, old.height) != self.size or not self.is_attached:
            self.refresh()
            return
        new = self.canvas
        if changed := [y for y in range(new.height) if new.differs(old, y)]:
            self.refresh(*(Region(0, y, new.width, 1) for y in changed))

    def notify_style_update(self) -> None:
        super().notify_style_update()
        # With no canvas to compare the next one with, no line on show can be trusted.
        self._canvas = None
        self.refresh()

    def render_line(self, y: int) -> Strip:
        canvas = self.canvas
        return canvas.strip(y) if y < canvas.height else Strip.blank(canvas.width)

    def on_click(self, event: events.Click) -> None:
        # The canvas that was on show, not a newer one: a click means what the person saw.
        if self._canvas and (point := event.get_content_offset(self)) is not None:
            for region, act in self._canvas.targets:
                if region.contains_point(point):
                    self.screen.call_later(act)
                    return
