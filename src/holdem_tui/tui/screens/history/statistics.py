"""Everyone's habits and results, with a chart for one player at a time."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Static

from holdem_tui.ai.model.interruption import stop_if_interrupted
from holdem_tui.history.careers import Career, careers, careers_csv
from holdem_tui.history.formats.text import signed
from holdem_tui.history.logbook import Logbook
from holdem_tui.history.record import HandRecord
from holdem_tui.history.statistics import Statistics, percent
from holdem_tui.text import amount, counted, dollars, ordinal
from holdem_tui.tui.shell.jobs import Job
from holdem_tui.tui.shell.page import Page
from holdem_tui.tui.widgets.canvas import fit
from holdem_tui.tui.widgets.chart import LineChart, Series
from holdem_tui.tui.widgets.tables import PlainTable

_REPORT_EVERY = 200
_MOST_ROWS = 500
_HEADINGS = ("Hands", "VPIP", "PFR", "Aggr", "Shown", "Net BB", "Luck BB", "Best", "Money")


class StatisticsScreen(Page[None]):
    AUTO_FOCUS = "DataTable"
    HELP = """
Only the hands in this history count, so an opponent's figures are what was seen at your table. \
Trust a rate once there are a few dozen hands behind it.

VPIP: how often they chose to put chips in during the first round.
PFR: how often they raised in the first round.
Aggr: bets and raises, out of all bets, raises, calls and folds after that.
Shown: the showdowns that they won, out of those that they reached.
Net BB: chips won or lost, in big blinds.
Luck BB: what they won in all-ins with cards to come, less their fair share by the odds.
Best: their best finish.
Money: prizes and bounties less buy-ins; in a cash game, the net result.
"""
    DEFAULT_CSS = """
    StatisticsScreen PlainTable { height: auto; max-height: 45%; }
    StatisticsScreen #about { height: 3; margin: 1 1 0 1; }
    StatisticsScreen LineChart { margin: 0 1; }
    """
    BINDINGS = [
        Binding("tab,c", "chart", "stack or winnings", priority=True),
        Binding("e", "export", "export", tooltip="Export the table as CSV"),
    ]

    def __init__(self, logbook: Logbook) -> None:
        super().__init__()
        self.title = f"Statistics: {logbook.title}"
        self._logbook = logbook
        self._careers: list[Career] = []
        self._currency = "$"
        # In a file the stacks often start afresh each hand, and a chart of them says nothing.
        self._charts_stack = logbook.rules is not None
        self._table = PlainTable(cursor_type="row")
        self._about = Static(id="about", markup=False)
        self._chart = LineChart(format=self._amount)

    def body(self) -> ComposeResult:
        yield from (self._table, self._about, self._chart)

    def on_mount(self) -> None:
        self._show_progress(0)
        self.start_job(partial(_count, self._logbook), self._show, progress=self._show_progress)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action not in ("chart", "export") or bool(self._careers)

    def _show_progress(self, done: int) -> None:
        self.sub_title = f"counting: {done:,} of {self._logbook.size:,} hands"

    def _show(self, found: "_Counted") -> None:
        self._careers, hands, self._currency = found
        self.sub_title = counted(hands, "hand")
        if left_out := self._logbook.size - hands:
            self.sub_title += f", and {left_out:,} left out"
        # A fast-fold table has new players in every hand.
        everyone = self._careers[:_MOST_ROWS]
        if len(everyone) < len(self._careers):
            self.sub_title += f"; {len(everyone):,} of {len(self._careers):,} players"
        rows = [_figures(career, self._currency) for career in everyone]
        filled = [n for n in range(len(_HEADINGS)) if any(row[n] != "-" for row in rows)]
        self._table.add_columns("Player", *(Text(_HEADINGS[n], justify="right") for n in filled))
        width = 30 if self.has_class("-wide") else 12
        for career, row in zip(everyone, rows, strict=True):
            self._table.add_figures([fit(career.name, width)], (row[n] for n in filled))
        self.refresh_bindings()

    def on_data_table_row_highlighted(self) -> None:
        if not self._careers:
            return
        career = self._careers[self._table.cursor_row]
        stats = career.habits
        charted = "stack" if self._charts_stack else "winnings, in big blinds"
        self._about.update(f"{career.name}: {_summary(career)} Chart: {charted}.")
        values = stats.stacks if self._charts_stack else stats.winnings
        self._chart.show([Series(career.name, values)], ("hand 1", f"{stats.hands:,}"))

    def _amount(self, value: float) -> str:
        is_cash = self._charts_stack and any(career.is_cash for career in self._careers)
        return amount(round(value), cash=is_cash).replace("$", self._currency)

    def action_chart(self) -> None:
        self._charts_stack = not self._charts_stack
        self.on_data_table_row_highlighted()

    def action_export(self) -> None:
        name = f"{self._logbook.title[:35]} statistics"
        self.export("table", name, ".csv", careers_csv(self._careers))


class _Counted(NamedTuple):
    careers: list[Career]
    hands: int
    currency: str


def _count(logbook: Logbook, job: Job) -> _Counted:
    """Money is added up only if every hand was for cash, in one currency."""
    statistics, currencies = Statistics(with_luck=True), Counter[str | None]()
    for _, record in playable(logbook, job):
        statistics.add(record)
        currencies[record.setup.currency if record.setup.cash else None] += 1
    currency = next(iter(currencies)) if len(currencies) == 1 else None
    everyone = careers(statistics, logbook.finishes, logbook.viewer, is_cash=currency is not None)
    return _Counted(everyone, currencies.total(), "$" if currency is None else currency)


def _figures(career: Career, currency: str) -> list[str]:
    stats, money = career.habits, career.money
    won = dollars(money or 0, always_cents=career.is_cash).replace("$", currency)
    return [
        f"{stats.hands:,}",
        *map(percent, (stats.vpip, stats.pfr, stats.aggression)),
        f"{stats.showdowns_won}/{stats.showdowns}" if stats.showdowns else "-",
        signed(round(stats.net_big_blinds), cash=False),
        signed(round(stats.luck_big_blinds), cash=False) if stats.all_ins else "-",
        ordinal(career.best_place) if career.best_place else "-",
        "-" if money is None else "+" * (money > 0) + won,
    ]


def _summary(career: Career) -> str:
    stats, told = career.habits, []
    if stats.first_rounds:
        vpip, pfr = percent(stats.vpip), percent(stats.pfr)
        told.append(f"played {vpip} (VPIP) and raised {pfr} (PFR)")
    if places := [ordinal(finish.place) for finish in career.finishes]:
        told.append(f"finished {', '.join(places[-5:])}{' lately' * (len(places) > 5)}")
    if stats.all_ins:
        side = "above" if stats.luck_big_blinds >= 0 else "below"
        all_ins = counted(stats.all_ins, "all-in")
        told.append(f"ran {abs(stats.luck_big_blinds):,.1f} BB {side} the odds in {all_ins}")
    return "; ".join([f"won {stats.pots_won:,} of {stats.hands:,} hands", *told]) + "."


def playable(
    logbook: Logbook, job: Job, *, with_problems: bool = False
) -> Iterator[tuple[int, HandRecord]]:
    """Each hand that can be played, with its place. It reports progress, and stops if cancelled."""
    for place, hand in enumerate(logbook.hands()):
        stop_if_interrupted()
        if place % _REPORT_EVERY == 0:
            job.report(place)
        if hand.record and (with_problems or not hand.problem):
            yield place, hand.record
