"""One of the season's tables, with the person's line picked out."""

from rich.text import Text

from holdem_tui.league.season.grids import Cell, Grid
from holdem_tui.tui.widgets.canvas import fit
from holdem_tui.tui.widgets.look import look_of
from holdem_tui.tui.widgets.tables import PlainTable

_NAME_WIDTHS = (8, 24)
_REMARK_WIDTHS = (4, 9)
_GAPS = (3, 2, 1)


class GridView(PlainTable):
    DEFAULT_CSS = "GridView { height: 1fr; }"

    def __init__(self) -> None:
        super().__init__(cursor_type="row", cell_padding=0)
        self._grid: Grid | None = None
        self._person: str | None = None
        self._names: list[str | None] = []

    @property
    def player(self) -> str | None:
        """Whose line the cursor is on."""
        return self._names[self.cursor_row] if self.cursor_row < len(self._names) else None

    def show(self, grid: Grid, person: str | None, *, keep_place: bool = False) -> None:
        self._grid, self._person = grid, person
        place = self.cursor_row
        self._fill(grid)
        if not keep_place:
            place = self._names.index(person) if person and person in self._names else 0
            # A table that is not of players has its totals at the foot.
            place = place if any(self._names) else len(self._names) - 1
        self.move_cursor(row=place, animate=False)

    def point_at(self, name: str) -> None:
        self.move_cursor(row=self._names.index(name), animate=False)

    def on_resize(self) -> None:
        if self._grid is not None:
            self.show(self._grid, self._person, keep_place=True)

    def _fill(self, grid: Grid) -> None:
        widths, gap = self._layout(grid)

        def drawn(cell: Cell, column: int, style: str) -> Text:
            text = Text(fit(cell.text, widths[column]), style)
            text.align("left" if grid.headings[column] in grid.words else "right", widths[column])
            text.pad_left(gap)
            return text

        self.clear(columns=True)
        for column, heading in enumerate(grid.headings):
            self.add_column(drawn(Cell(heading), column, ""), width=widths[column] + gap)
        self._names = []
        for number, line in enumerate(grid.lines):
            if grid.rule is not None and number == grid.rule[0]:
                self._add_rule(grid.rule[1], [width + gap for width in widths])
            is_own = line.name is not None and line.name == self._person
            self.add_row(*(drawn(c, i, self._style(c, is_own)) for i, c in enumerate(line.cells)))
            self._names.append(line.name)

    def _layout(self, grid: Grid) -> tuple[list[int], int]:
        """Gaps close up, and then names shorten, before anything has to be scrolled to."""
        widths = grid.widths
        room = (self.size.width or self.app.size.width) - 2
        name = grid.headings.index("Player") if "Player" in grid.headings else 0
        widths[name] = min(widths[name], _NAME_WIDTHS[1])
        gap = next((gap for gap in _GAPS if sum(widths) + gap * len(widths) <= room), 1)
        can_give = [(name, _NAME_WIDTHS[0])]
        if grid.headings[-1] in grid.words and name != len(widths) - 1:
            # A last column of remarks is repeated in full under the table.
            can_give = [(-1, _REMARK_WIDTHS[1]), *can_give, (-1, _REMARK_WIDTHS[0])]
        for column, least in can_give:
            over = max(0, sum(widths) + gap * len(widths) - room)
            widths[column] = max(widths[column] - over, min(widths[column], least))
        return widths, gap

    def _add_rule(self, label: str, widths: list[int]) -> None:
        palette = look_of(self).palette
        line = (f" ── {label} " if label else " ").ljust(sum(widths), "─")
        cells = []
        for width in widths:
            cells.append(Text(line[:width], palette.bad if label else palette.faint))
            line = line[width:]
        self.add_row(*cells)
        self._names.append(None)

    def _style(self, cell: Cell, is_own: bool) -> str:
        palette = look_of(self).palette
        if cell.tone == "win":
            return f"bold {palette.good}"
        if is_own:
            return f"bold {palette.accent}"
        return {"faint": palette.faint, "strong": "bold"}.get(cell.tone, "")
