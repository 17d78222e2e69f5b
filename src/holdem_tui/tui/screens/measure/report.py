"""A simulation as it runs, and its report."""

import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import partial
from itertools import groupby

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from holdem_tui.simulation.reports.blocks import (
    SIDES,
    Block,
    Curve,
    Histogram,
    Report,
    TableBlock,
    format_figure,
)
from holdem_tui.simulation.reports.build import latest_report
from holdem_tui.simulation.reports.text import block_lines, report_text
from holdem_tui.simulation.sim import Simulation
from holdem_tui.text import counted
from holdem_tui.tui.shell.jobs import Job
from holdem_tui.tui.shell.page import Page
from holdem_tui.tui.widgets.chart import Bar, BarChart, LineChart, Series

_REDRAW_SECONDS = 0.5
_BAR_CELLS = 24


class BlockView(Vertical):
    """A table, a histogram or a curve, which is redrawn as runs come in."""

    DEFAULT_CSS = """
    BlockView { height: auto; margin-bottom: 1; }
    BlockView .heading { color: $primary; text-style: bold; }
    BlockView .figures { text-wrap: nowrap; text-overflow: ellipsis; }
    BlockView .notes { color: $text-muted; }
    BlockView Horizontal, BlockView .side { height: auto; }
    BlockView LineChart { height: 12; }
    """

    def __init__(self, block: Block) -> None:
        super().__init__()
        self.block = block

    def compose(self) -> ComposeResult:
        block = self.block
        yield Static(block.title, classes="heading", markup=False)
        if isinstance(block, Curve):
            yield LineChart(format=partial(format_figure, unit=block.unit))
            return
        if isinstance(block, TableBlock):
            yield Static(classes="figures")
        else:
            with Horizontal():
                for side in SIDES[: len(block.shares)]:
                    with Vertical(classes="side"):
                        if block.is_of_both:
                            yield Static(Content.styled(side, "bold"))
                        yield BarChart(format=partial(format_figure, unit="share"))
        yield Static(classes="notes", markup=False)

    def on_mount(self) -> None:
        self._draw()

    def on_resize(self) -> None:
        self._draw()

    def show(self, block: Block) -> None:
        """The same block, with newer figures."""
        self.block = block
        if self.is_mounted:
            self._draw()

    def _draw(self) -> None:
        block = self.block
        if isinstance(block, Curve):
            series = [Series(*side) for side in zip(SIDES, block.series, strict=False)]
            self.query_one(LineChart).show(series, block.ends)
            return
        self.query_one(".notes", Static).update("\n".join(block.notes))
        if isinstance(block, Histogram):
            for chart, shares in zip(self.query(BarChart), block.shares, strict=True):
                bars = [Bar(*bar) for bar in zip(block.labels, shares, strict=True)]
                chart.show(bars, most=max(map(max, block.shares)))
            return
        header, *rows = block_lines(block, self.size.width)
        lines = [
            Content.styled(row, "bold $accent") if index in block.stressed else Content(row)
            for index, row in enumerate(rows)
        ]
        text = Content("\n").join([Content.styled(header, "$text-muted"), *lines])
        self.query_one(".figures", Static).update(text)


class ReportScreen(Page[None]):
    HELP = (
        "The figures fill in as the runs finish; scroll down for the charts. Stopping keeps what "
        "has been played so far, and marks it as partial.\n\n"
        "An interval is where the true average lies, 19 times in 20. In a comparison, a difference "
        "is real when its interval leaves out zero, and is otherwise called noise. The measures "
        "that the change bears on come first. A verdict waits for the last run, since one that is "
        "looked for all along the way will often turn up by luck."
    )
    AUTO_FOCUS = "VerticalScroll"
    DEFAULT_CSS = """
    ReportScreen #progress { height: 1; padding: 0 1; }
    ReportScreen VerticalScroll { padding: 0 0 0 1; scrollbar-gutter: stable; }
    ReportScreen #about { color: $text-muted; }
    ReportScreen #verdict { color: $accent; text-style: bold; }
    ReportScreen #blocks { height: auto; margin-top: 1; }
    ReportScreen .row { height: auto; }
    ReportScreen.-wide .row { layout: horizontal; margin-bottom: 1; }
    ReportScreen.-wide BlockView { margin: 0 2 0 0; }
    """
    BINDINGS = [
        Binding("space", "more", "charts and tables", tooltip="The next page; arrows scroll too"),
        Binding("x", "stop", "stop", tooltip="Stop, and keep the results so far"),
        Binding("e", "export", "export", tooltip="Save the report as a text file"),
    ]

    def __init__(self, simulation: Simulation) -> None:
        super().__init__()
        self._simulation, self._plan = simulation, simulation.plans[0]
        self._job: Job | None = None
        self._began = time.monotonic()
        # The runs done, when they were done, and their report; and the last report drawn.
        self._done, self._done_at = 0, self._began
        self._latest: Report | None = None
        self._drawn: Report | None = None
        names = [plan.rules.name for plan in simulation.plans]
        self.title = "Comparison" if names[1:] else "Simulation"
        self.sub_title = f"A: {names[0]}   B: {names[1]}" if names[1:] else names[0]

    def body(self) -> ComposeResult:
        yield Static(id="progress")
        with VerticalScroll():
            yield Static("Dealing the first hands.", id="about", markup=False)
            yield Static(id="verdict", markup=False)
            yield Vertical(id="blocks")

    async def on_mount(self) -> None:
        self._job = self.start_job(self._work, self._end, progress=self._note, failed=self._fail)
        self._ticker = self.set_interval(_REDRAW_SECONDS, self._draw)
        await self._draw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "stop":
            return self._job is not None
        if action == "export":
            return self._job is None and self._done > 0
        return action != "more" or self._done > 0

    def action_more(self) -> None:
        page = self.query_one(VerticalScroll)
        (page.scroll_home if page.is_vertical_scroll_end else page.scroll_page_down)(animate=False)

    def action_stop(self) -> None:
        if self._job is not None:
            self._job.cancel()
            self._end()

    def action_export(self) -> None:
        if self._latest is not None:
            name = f"{self.title} of {self._simulation.plans[-1].rules.name}"
            self.export("report", name, ".txt", report_text(self._latest) + "\n")

    def _work(self, job: Job) -> None:
        with closing(self._simulation.play(cancel=job.cancelled, is_watched=True)) as runs:
            for done in runs:
                job.report((done, latest_report(self._simulation)))

    def _note(self, news: tuple[int, Report]) -> None:
        (self._done, self._latest), self._done_at = news, time.monotonic()

    def _end(self, _: None = None) -> None:
        self._job = None
        self._ticker.stop()
        self.call_later(self._draw)
        self.refresh_bindings()

    def _fail(self, error: Exception) -> None:
        self._end()
        raise error

    async def _draw(self) -> None:
        self.query_one("#progress", Static).update(self._progress())
        report = self._latest
        verdict = self.query_one("#verdict", Static)
        verdict.display = bool(report and report.verdict)
        if report is None:
            return
        verdict.update(report.verdict)
        if report is self._drawn:
            return
        self._drawn = report
        self.refresh_bindings()
        self.query_one("#about", Static).update("\n".join(report.about))
        views = list(self.query(BlockView))
        if [view.block.title for view in views] == [block.title for block in report.blocks]:
            for view, block in zip(views, report.blocks, strict=True):
                view.show(block)
            return
        blocks = self.query_one("#blocks")
        async with blocks.batch():
            await blocks.remove_children()
            await blocks.mount_all(_rows(report.blocks))

    def _progress(self) -> Content:
        done, total = self._done, self._plan.runs
        runs = f"{done:,} of {counted(total, self._plan.kind)}"
        if self._job is None:
            words = f"Done: {runs}." if done == total else f"Stopped: PARTIAL results, {runs}."
            return Content.styled(words if done else "Stopped before any run had finished.", "bold")
        filled = _BAR_CELLS * done // total
        bar = (("█" * filled, "$primary"), ("·" * (_BAR_CELLS - filled), "$text-muted"))
        return Content.assemble(*bar, f" {runs}", (self._time_left(), "$text-muted"))

    def _time_left(self) -> str:
        now = time.monotonic()
        if not self._done:
            return f", after {now - self._began:.0f} s"
        needed = (self._done_at - self._began) * self._plan.runs / self._done
        left = max(self._began + needed - now, 1)
        return f", about {left:.0f} s left" if left < 100 else f", about {left / 60:.0f} min left"


def _rows(blocks: Sequence[Block]) -> Iterator[Vertical]:
    """A wide screen sets two blocks side by side, unless one holds both A and B."""
    for is_of_both, group in groupby(blocks, lambda block: block.is_of_both):
        views, each = list(map(BlockView, group)), 1 if is_of_both else 2
        for start in range(0, len(views), each):
            yield Vertical(*views[start : start + each], classes="row")
