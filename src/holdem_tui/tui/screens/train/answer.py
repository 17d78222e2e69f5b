"""What a drill's answer was worth, above your whole range or a rival's."""

from collections.abc import Iterator

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from holdem_tui.coach import words
from holdem_tui.coach.drills import lows, telling
from holdem_tui.coach.drills.charts import Chart, calling_shares
from holdem_tui.coach.drills.questions import Answer, Question
from holdem_tui.coach.held_ranges import HeldRange
from holdem_tui.coach.options import Advice
from holdem_tui.poker.view import View
from holdem_tui.text import clipped
from holdem_tui.tui.screens.rulebook import coach
from holdem_tui.tui.screens.rulebook.prose import Block, Pager, Prose
from holdem_tui.tui.screens.train.chart import RangeLadder
from holdem_tui.tui.widgets.range_grid import RangeGrid

_STYLES = {"right": "$text-success", "close": "$text-warning", "mistake": "$text-error"}
_MARGIN = len("Mistake  ")
_CALLERS_NAMED, _LONGEST_NAME = 3, 12


class AnswerPanel(Vertical):
    DEFAULT_CSS = """
    AnswerPanel > Prose { margin: 0 1 1 1; min-height: 4; }
    AnswerPanel > Horizontal { height: 1fr; }
    AnswerPanel Pager { width: 1fr; padding: 0 0 0 1; }
    """

    def __init__(self) -> None:
        super().__init__()
        self._verdict, self._side = Prose(), Pager()
        self._grid, self._ladder = RangeGrid(), RangeLadder()

    def compose(self) -> ComposeResult:
        yield self._verdict
        yield Horizontal(self._grid, self._ladder, self._side)

    def show(self, answer: Answer, rival: HeldRange | None = None) -> None:
        question = answer.question
        view, advice, chart = question.view, question.advice, question.chart
        spot = f"{telling.spot_line(view)}."
        heading = Block(f"{spot} {telling.field(view, with_prizes=False)}", lead=len(spot))
        self._verdict.show([heading, *verdict_blocks(answer)])
        self._grid.display = rival.holdings is not None if rival else bool(chart and chart.hands)
        self._ladder.display = not (self._grid.display or rival)
        if advice is None or chart is None:
            self._ladder.show(lows.ladder(view))
            self._side.show([])
        elif rival:
            if rival.holdings is not None:
                self._grid.show(coach.range_cells(rival.holdings))
            self._side.show(_beside_theirs(view, advice, rival))
        else:
            self._grid.show(coach.strategy_cells(chart.actions, chart.hands), chart.your_hand)
            self._ladder.show(chart)
            self._side.show(_beside_yours(question, advice, chart))


def verdict_blocks(answer: Answer) -> Iterator[Block]:
    grade = answer.grade
    margin = Content.styled(grade.capitalize().ljust(_MARGIN), f"bold {_STYLES[grade]}")
    yield Block(telling.verdict(answer), margin=margin)
    yield Block(telling.why(answer), margin=Content.styled("Why".ljust(_MARGIN), "dim"))


def _beside_yours(question: Question, advice: Advice, chart: Chart) -> Iterator[Block]:
    view = question.view
    yield Block(chart.source, "bold")
    yield from (*coach.strategy_legend(view, chart.actions, chart.whole), Block())
    if departure := telling.departure(question):
        yield from (Block(departure, "$accent"), Block())
    if callers := list(calling_shares(view, advice).items())[-_CALLERS_NAMED:]:
        yield Block("They call with", "bold")
        for seat, share in callers:
            yield Block(f"{share:>4.0%} {clipped(view.setup.name(seat), _LONGEST_NAME)}")
        yield Block()
    yield Block(f"Figures: {advice.method}", "dim")
    yield Block(f"Margin: ±{words.blinds(advice.margin, view)} BB", "dim")
    yield Block("Still working..." * (not advice.is_final), "dim")


def _beside_theirs(view: View, advice: Advice, rival: HeldRange) -> Iterator[Block]:
    name, share = view.setup.name(rival.seat), calling_shares(view, advice).get(rival.seat)
    if share is None:
        yield Block(f"What {name} may hold", "bold")
    else:
        yield Block(f"{name} calls a shove with {share:.0%} of hands", "bold")
    if rival.holdings is None:
        yield from coach.kind_lines(rival, coach.BAR)
    else:
        yield from (coach.RANGE_NOTE, *(coach.kind_lines(rival, 0) if view.board else ()))
