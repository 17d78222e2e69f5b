"""A ruleset's points table, to compare with the league's own."""

from typing import Any

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.widgets import Static

from holdem_tui.errors import HoldemError
from holdem_tui.league.points_table import PointsTable
from holdem_tui.rules.schema.fields import MOST_ENTRANTS
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.tui.shell.dialogs import Dialog
from holdem_tui.tui.widgets.tables import FiguresTable

_USUAL_FIELD = 12


class PointsView(Vertical):
    """A caption, and a row for each place."""

    DEFAULT_CSS = """
    PointsView Static { height: auto; color: $text-muted; }
    PointsView FiguresTable { height: 1fr; }
    """

    def __init__(self) -> None:
        self._caption, self._table = Static(markup=False), FiguresTable()
        super().__init__(self._caption, self._table)

    def show(self, table: PointsTable) -> None:
        try:
            rows, caption = table.rows(), f"With {table.caption()}. {table.bonuses()}"
        except HoldemError as error:
            rows, caption = [], f"No table: {error.message}"
        self._caption.update(caption)
        self._table.show(rows)


class PointsDialog(Dialog[None]):
    AUTO_FOCUS = "FiguresTable"
    DEFAULT_CSS = """
    PointsDialog PointsView { height: 17; }
    PointsDialog.-tall PointsView { height: 28; }
    """
    BINDINGS = [
        Binding("left", "entrants(-1)", show=False, priority=True),
        Binding("right", "entrants(1)", "entrants", key_display="←→", priority=True),
        Binding("k", "next('knockouts', 5)", "knock-outs"),
        Binding("r", "next('rebuys', 3)", "rebuys"),
        Binding("w", "week", "week"),
    ]

    def __init__(self, rules: Ruleset, entrants: int = _USUAL_FIELD) -> None:
        super().__init__("Points table")
        self._table = PointsTable(rules, min(entrants, rules.max_entrants))
        self._view = PointsView()

    def body(self) -> ComposeResult:
        yield self._view

    def on_mount(self) -> None:
        self._change()

    def action_entrants(self, by: int) -> None:
        self._change(entrants=min(max(self._table.entrants + by, 2), MOST_ENTRANTS))

    def action_next(self, count: str, most: int) -> None:
        self._change(**{count: (getattr(self._table, count) + 1) % (most + 1)})

    def action_week(self) -> None:
        self._change(week=self._table.week % max(self._table.rules.season.weeks, 1) + 1)

    def _change(self, **counts: Any) -> None:
        self._table = self._table._replace(**counts)
        self._view.show(self._table)
