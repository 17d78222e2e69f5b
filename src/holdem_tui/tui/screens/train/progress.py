"""Progress across all saves and drills: the cost by week, three rates, and the leaks."""

from itertools import cycle

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from holdem_tui.coach.drills.catalogue import MISTAKES
from holdem_tui.coach.drills.plan import Plan
from holdem_tui.coach.drills.tables import Venue
from holdem_tui.coach.progress import report
from holdem_tui.coach.progress.course import Progress, load_progress
from holdem_tui.coach.progress.marks import Marked, read_marked
from holdem_tui.coach.progress.store import Entries
from holdem_tui.exports import table_lines
from holdem_tui.text import counted
from holdem_tui.tui.screens.rulesets import usual_ruleset
from holdem_tui.tui.screens.train.drill import DrillScreen
from holdem_tui.tui.shell.page import Page
from holdem_tui.tui.widgets.chart import Bar, BarChart
from holdem_tui.tui.widgets.tables import PlainTable

_SOURCES = ("play and drills", "play", "drills")
_NOTHING = (
    "Nothing is graded yet. Play a drill or a game, or review hands that you played elsewhere, and "
    "every decision is counted here."
)
# The chart has one week for so many rows of the screen.
_ROWS_A_WEEK = 3.5
_MOST_LEAKS = 100


class ProgressScreen(Page[None]):
    TITLE = "Progress"
    HELP = """
Every decision that the coach has graded, in any save, drill or hand file, counts here once. Its \
cost is how much less it was worth than the best option, in big blinds (BB). A cost inside its \
margin counts for nothing. Drills ask about harder hands than play does, so f shows either alone.

A leak is a kind of spot in which you lose. Depth is the smaller of your stack and your rival's.

A three-bet is a re-raise before the flop. A steal is a raise from the cut-off, the button or the \
small blind when it is folded to you. Fold to shove is giving up to an all-in before the flop. \
Beside each rate is how often sound play would have done so, with the very cards that you held.
"""
    AUTO_FOCUS = "PlainTable"
    DEFAULT_CSS = """
    ProgressScreen #page { max-width: 110; padding: 0 1; }
    ProgressScreen #summary { height: auto; margin-bottom: 1; }
    ProgressScreen.-tall #summary { margin: 1 0; }
    ProgressScreen #figures, ProgressScreen #weeks { height: auto; }
    ProgressScreen #rates { width: auto; margin-left: 3; }
    ProgressScreen .heading { color: $accent; text-style: bold; }
    ProgressScreen #leaks { margin-top: 1; }
    ProgressScreen PlainTable { height: 1fr; }
    """
    BINDINGS = [
        Binding("enter", "drill", "drill this leak", priority=True),
        Binding("tab", "group", "group", priority=True, tooltip="By position, depth or street"),
        Binding("f", "source", "play or drills", tooltip="Count play, drills or both"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._groupings, self._sources = cycle(report.GROUPINGS), cycle(_SOURCES)
        self._grouping, self._source = next(self._groupings), next(self._sources)
        self._entries: Entries[Marked] | None = None
        self._leaks: list[report.Leak] = []
        self._course = Progress()

    def body(self) -> ComposeResult:
        with Vertical(id="page"):
            yield Static("Reading your progress...", id="summary")
            with Horizontal(id="figures"):
                with Vertical(id="weeks"):
                    yield Static("BB lost in 100 decisions, by week", classes="heading")
                    yield BarChart(format="{:,.1f}".format, is_loss=True)
                yield Static(id="rates")
            yield Static(id="leaks", classes="heading", markup=False)
            yield PlainTable(cursor_type="row")

    def on_mount(self) -> None:
        self._read()
        self._course = load_progress()

    def _read(self, _: None = None) -> None:
        self.start_job(lambda _: read_marked(), self._take, failed=self._fail)

    def _take(self, entries: Entries[Marked]) -> None:
        self._entries = entries
        self._show()

    def _fail(self, error: Exception) -> None:
        self.query_one("#summary", Static).update("Your progress could not be read.")
        raise error

    def on_resize(self, event: events.Resize) -> None:
        self._show()

    def _show(self) -> None:
        if self._entries is None:
            return
        entries = [
            entry
            for entry in self._entries.sound.values()
            if ("drills" if entry.drill else "play") in self._source
        ]
        marks = report.marks_in(entries)
        self.sub_title = self._source
        self._show_summary(report.Tally.of(marks), self._entries.damaged)
        weeks = report.recent_weeks(entries, int(self.size.height / _ROWS_A_WEEK))
        bars = [Bar(name, week.lost_in_100, f"of {week.decisions:,}") for name, week in weeks]
        self.query_one(BarChart).show(bars)
        self._show_rates(report.rates(marks))
        self._show_leaks(report.leaks(marks, self._grouping)[:_MOST_LEAKS])

    def _show_summary(self, tally: report.Tally, damaged: int) -> None:
        course, notes = self._course, []
        headline = (
            f"You lose {tally.lost_in_100:,.1f} BB in 100 decisions: "
            f"{counted(tally.mistakes, 'mistake')} in {counted(tally.decisions, 'decision')}."
        )
        if course.lessons:
            notes.append(f"{counted(len(course.lessons), 'lesson')} finished.")
        if course.quiz_asked:
            notes.append(f"Quiz: {course.quiz_right:,} right of {course.quiz_asked:,}.")
        if damaged:
            notes.append(f"Left out, because damaged: {counted(damaged, 'hand')}.")
        lines = [Content.styled(headline, "bold") if tally.decisions else Content(_NOTHING)]
        lines += [Content.styled(" ".join(notes), "dim")] * bool(notes)
        self.query_one("#summary", Static).update(Content("\n").join(lines))

    def _show_rates(self, rates: list[report.Rate]) -> None:
        def share(rate: float | None) -> str:
            return "-" if rate is None else f"{rate:.0%}"

        rows = [(one.name, share(one.yours), share(one.sound), f"{one.chances:,}") for one in rates]
        heading, *lines = table_lines([("Rates", "you", "sound", "of"), *rows], right=[1, 2, 3])
        text = Content.assemble((heading, "bold $accent"), "\n", "\n".join(lines))
        self.query_one("#rates", Static).update(text)

    def _show_leaks(self, leaks: list[report.Leak]) -> None:
        table, self._leaks = self.query_one(PlainTable), leaks
        heading = f"Leaks by {self._grouping}, the costliest first" if leaks else "No leaks so far"
        self.query_one("#leaks", Static).update(heading)
        row = table.cursor_row
        table.clear(columns=True)
        if leaks:
            figures = (Text(name, justify="right") for name in ("BB lost", "wrong"))
            table.add_columns(Text("where"), Text("mostly"), *figures)
        for focus, tally, fault in leaks:
            wrong = f"{tally.mistakes:,}/{tally.decisions:,}"
            table.add_figures((str(focus), fault), (f"{tally.cost:,.1f}", wrong))
        table.move_cursor(row=row, animate=False)
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "drill" or bool(self._leaks)

    def action_group(self) -> None:
        self._grouping = next(self._groupings)
        self.query_one(PlainTable).move_cursor(row=0)
        self._show()

    def action_source(self) -> None:
        self._source = next(self._sources)
        self._show()

    def on_data_table_row_selected(self) -> None:
        self.action_drill()

    def action_drill(self) -> None:
        if self._leaks and self.app.screen is self:
            leak = self._leaks[self.query_one(PlainTable).cursor_row]
            plan = Plan(MISTAKES, Venue(usual_ruleset(), self.holdem.settings.name), leak.focus)
            plan.check()
            self.app.push_screen(DrillScreen(plan), self._read)
