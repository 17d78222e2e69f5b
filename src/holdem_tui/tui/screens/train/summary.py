"""The end of a round: the score, and every answer again, the costliest first."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList, Static

from holdem_tui.coach.drills import telling
from holdem_tui.coach.drills.questions import Answer
from holdem_tui.coach.drills.round import Round
from holdem_tui.exports import table_lines
from holdem_tui.tui.screens.rulebook.coach import CoachScreen
from holdem_tui.tui.screens.rulebook.prose import Block, Pager
from holdem_tui.tui.screens.train.answer import verdict_blocks
from holdem_tui.tui.shell.page import Column, Page
from holdem_tui.tui.widgets.lists import LineList

_ORDER = ("mistake", "close", "right")


class SummaryScreen(Page[bool]):
    """It gives True for another round."""

    HELP = (
        "A mistake cost more than the margin of its figures, and the cost is in big blinds (BB). A "
        "close answer was not the coach's choice, but the figures cannot show that it loses."
    )
    AUTO_FOCUS = "LineList"
    DEFAULT_CSS = """
    SummaryScreen #score { height: auto; padding: 1 1; }
    SummaryScreen LineList { height: 1fr; padding: 0 1; }
    SummaryScreen Pager { height: 7; margin-top: 1; }
    """
    BINDINGS = [
        Binding("n", "another", "another round"),
        Binding("w", "why", "why", tooltip="Why: every option's figures"),
    ]

    def __init__(self, played: Round) -> None:
        super().__init__()
        self._played = played
        self._answers = sorted(played.answers, key=lambda a: (_ORDER.index(a.grade), -a.big_blinds))
        self.title = f"{played.plan.drill.title}: the round is over"

    def body(self) -> ComposeResult:
        after = "What you missed will come back, in other suits and cards."
        score = Content.assemble(
            (f"{telling.score(self._played)}.", "bold"),
            (f"\n{after}" * bool(self._played.grades["mistake"]), "dim"),
        )
        lines = table_lines(map(_row, self._answers), right=[1]) if self._answers else []
        listed = LineList(*map(self.look.with_cards, lines))
        listed.highlighted = 0 if lines else None
        yield Column(Static(score, id="score"), listed, Pager())

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        answer = self._answers[event.option_index]
        story = [Block(" ".join(telling.story(answer.question.view)), "dim")] * bool(answer.option)
        self.query_one(Pager).show([*verdict_blocks(answer), *story])

    def on_option_list_option_selected(self) -> None:
        self.action_why()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "why" or self._played.plan.drill.asks != "low"

    def action_why(self) -> None:
        if (at := self.query_one(LineList).highlighted) is not None:
            question = self._answers[at].question
            if question.advice:
                final = question.advice._replace(is_final=True)
                self.app.push_screen(CoachScreen(question.view, final))

    def action_another(self) -> None:
        self.close(True)


def _row(answer: Answer) -> tuple[str, ...]:
    cost = f"{answer.big_blinds:.1f} BB" if answer.cost else ""
    view = answer.question.view
    return answer.grade, cost, telling.place(view), telling.cards(view)
