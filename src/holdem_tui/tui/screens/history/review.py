"""The review of a game: the costliest decisions, and what `expert` would have done."""

from collections.abc import Iterable, Iterator

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList, Static

from holdem_tui.coach.hint import move_text
from holdem_tui.coach.review import Graded, Review, review
from holdem_tui.exports import table_lines
from holdem_tui.history.logbook import Logbook, Logged
from holdem_tui.history.narration.words import symbols
from holdem_tui.history.record import HandRecord
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.text import counted
from holdem_tui.tui.screens.history.replay import ReplayScreen
from holdem_tui.tui.screens.rulebook.prose import Block, Pager, cards_held, labelled
from holdem_tui.tui.shell.jobs import Job
from holdem_tui.tui.shell.page import Column, Page
from holdem_tui.tui.widgets.lists import LineList

_CAVEAT = "Costs are estimates. They go by what you could see, not by who won."
_LEFT_OUT = "Not reviewed: {} with two boards, or with your cards or the stacks unknown."
_HANDS_A_REPORT = 5
_COST_WIDTH = 9


class ReviewScreen(Page[None]):
    TITLE = "Review"
    HELP = (
        "Each of your decisions is set beside what the expert opponent would have done with the "
        "same cards and the same knowledge. A move that it also makes fairly often is not "
        "listed.\n\nThe cost is the estimated difference, in big blinds (BB) so that early and "
        "late hands compare. It rests on a guess at the others' hands, as if they all played "
        "soundly, so take it as a pointer. A good play can lose, and a bad one can win."
    )
    AUTO_FOCUS = "OptionList"
    DEFAULT_CSS = """
    ReviewScreen #summary { height: auto; padding: 0 1 1 1; }
    ReviewScreen LineList { height: auto; max-height: 8; padding: 0 1; background: $surface; }
    ReviewScreen.-tall LineList { max-height: 10; }
    ReviewScreen Pager { height: 1fr; margin-top: 1; }
    """
    BINDINGS = [
        Binding("enter", "replay", "replay", priority=True, tooltip="See the hand, and try again")
    ]

    def __init__(self, hands: Iterable[Logged], name: str, rules: Ruleset | None = None) -> None:
        super().__init__()
        self._hands, self._person, self._rules = hands, name, rules
        # By the id of the record, since a hand's number comes round again each week of a season.
        self._labels: dict[int, str] = {}
        self._left_out = 0
        self._mistakes: tuple[Graded, ...] = ()

    def body(self) -> ComposeResult:
        summary = Static("Going through your hands...", id="summary", markup=False)
        yield Column(summary, LineList(), Pager())

    def on_mount(self) -> None:
        self.start_job(self._work, self._show, progress=self._show_progress)

    def _records(self) -> Iterator[HandRecord]:
        for hand in self._hands:
            if hand.record and hand.is_reviewable(self._person):
                self._labels[id(hand.record)] = hand.label
                yield hand.record
            elif hand.record and hand.record.seat_of(self._person):
                self._left_out += 1

    def _label(self, mistake: Graded) -> str:
        return self._labels[id(mistake.record)]

    def _work(self, job: Job) -> Review:
        so_far = Review()
        for so_far in review(self._records(), self._person):
            if job.cancelled.is_set():
                break
            if so_far.hands % _HANDS_A_REPORT == 0:
                job.report(so_far.hands)
        return so_far

    def _show_progress(self, hands: int) -> None:
        self.query_one("#summary", Static).update(f"Going through your hands: {hands} so far...")

    def _show(self, found: Review) -> None:
        left_out = _LEFT_OUT.format(counted(self._left_out, "hand")) if self._left_out else ""
        if not found.hands:
            self.query_one("#summary", Static).update(
                left_out or "You have not finished a hand yet."
            )
            return
        self._mistakes = found.mistakes
        seen = f"{counted(found.decisions, 'decision')} in {counted(found.hands, 'hand')}"
        verdict = f"{found.doubtful or 'None'} looked costly."
        if found.mistakes:
            verdict += " The worst come first."
        advice = ""
        if leak := found.leak:
            times = "once" if leak.times == 1 else f"{leak.times} times"
            advice = f"To work on: {leak.words} ({times}, about {leak.big_blinds:,.1f} BB).\n"
        summary = Content.assemble(
            (f"You made {seen}. {verdict}\n", "bold"),
            (advice, "bold $accent"),
            (f"{_CAVEAT} {left_out}".strip(), "dim"),
        )
        self.query_one("#summary", Static).update(summary)
        listed = self.query_one(OptionList).set_options(self._lines())
        listed.highlighted = 0 if found.mistakes else None
        self.refresh_bindings()

    def _lines(self) -> Iterator[Content]:
        for line in table_lines(map(self._row, self._mistakes), right=[0], min_width=_COST_WIDTH):
            yield self.look.with_cards(line).stylize("bold", 0, line.index("  Hand"))

    def _row(self, mistake: Graded) -> tuple[str, ...]:
        view, best = mistake.view, mistake.advice.best
        better = move_text(best, view) if best.kind == mistake.made.kind else best.kind
        return (
            f"~{mistake.big_blinds:.1f} BB",
            f"Hand {self._label(mistake)}",
            view.game.streets[view.round - 1].name,
            symbols(view.cards),
            f"{move_text(mistake.made, view)}; better: {better}",
        )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "replay" or bool(self._mistakes)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self.query_one(Pager).show(_blocks(self._mistakes[event.option_index]))

    def on_option_list_option_selected(self) -> None:
        self.action_replay()

    def action_replay(self) -> None:
        mistake = self._mistakes[self.query_one(OptionList).highlighted or 0]
        hands = [Logged(self._label(mistake), mistake.record)]
        logbook = Logbook("Review", 1, lambda a, b: hands[a:b], self._person, self._rules)
        self.app.push_screen(ReplayScreen(logbook, at_decision=mistake.decision))


def _blocks(mistake: Graded) -> Iterator[Block]:
    view, setup = mistake.view, mistake.view.setup
    owed = view.legal.to_call if view.legal else 0
    pot, price, cost = map(setup.money, (view.pot, owed, round(mistake.cost)))
    facing = f"{price} to call" if owed else "nothing to call"
    yield cards_held(view)
    yield labelled("The pot", f"{pot}, with {facing} and {len(view.live)} players in.")
    yield labelled("You", f"chose to {move_text(mistake.made, view)}, at a cost of about {cost}.")
    yield labelled("Expert", f"would {move_text(mistake.advice.best, view)}.", "bold")
    yield labelled("", mistake.advice.reason)
