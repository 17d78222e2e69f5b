"""The review of a game: its result against luck and against cost, and each mistake."""

from collections.abc import Iterable, Iterator
from itertools import accumulate
from operator import add, sub
from statistics import median

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList, Static

from holdem_tui.ai.model.interruption import stop_if_interrupted
from holdem_tui.coach.circumstances import circumstances
from holdem_tui.coach.progress.marks import record_hand
from holdem_tui.coach.review import Graded, Review, graded
from holdem_tui.coach.words import blinds, move_text, why
from holdem_tui.errors import HoldemError
from holdem_tui.exports import table_lines
from holdem_tui.history.logbook import Logbook, Logged
from holdem_tui.history.narration.words import symbols
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.text import counted
from holdem_tui.tui.screens.history.replay import ReplayScreen
from holdem_tui.tui.screens.rulebook.coach import option_lines
from holdem_tui.tui.screens.rulebook.prose import Block, Pager, cards_held, labelled
from holdem_tui.tui.shell.jobs import Job
from holdem_tui.tui.shell.page import Page
from holdem_tui.tui.widgets.chart import LineChart, Series
from holdem_tui.tui.widgets.lists import LineList

_LEFT_OUT = "Not reviewed: {} with two boards, or with your cards or the stacks unknown."
# Hands that the coach has seen before are graded far faster than the screen can be drawn.
_SECONDS_BETWEEN_DRAWS = 0.25
# The list is laid out afresh for each new mistake, so until the end it has only the costliest.
_LISTED_WHILE_GRADING = 30


class ReviewScreen(Page[None]):
    TITLE = "Review"
    HELP = """
Each of your decisions is graded by the coach's figures, from what you could see at the time. Its \
cost is how much less it was worth than the best option, in big blinds (BB), with prizes and \
points counted. A cost inside its margin is no mistake.

The chart adds up your result, hand by hand. "Luck taken out" scores each all-in by its odds, and \
not by the cards that came. "Mistakes too" then gives back what your mistakes cost.
"""
    AUTO_FOCUS = "OptionList"
    DEFAULT_CSS = """
    ReviewScreen #summary { height: auto; padding: 0 1; margin-bottom: 1; }
    ReviewScreen LineList { height: auto; max-height: 5; padding: 0 1; background: $surface; }
    ReviewScreen.-tall LineList { max-height: 8; }
    ReviewScreen Pager { height: 1fr; margin-top: 1; }
    ReviewScreen LineChart { margin: 0 1; }
    ReviewScreen.-tall LineChart { margin-bottom: 1; max-height: 12; }
    ReviewScreen.-short LineChart { display: none; }
    ReviewScreen.-short.-charted LineChart { display: block; }
    ReviewScreen.-short.-charted Pager { display: none; }
    """
    BINDINGS = [
        Binding("enter", "replay", "replay", priority=True, tooltip="See the hand, and try again"),
        Binding("tab", "chart", "chart or mistake", priority=True),
        Binding("space", "more", "more", tooltip="Read on"),
    ]

    def __init__(self, hands: Iterable[Logged], name: str, rules: Ruleset | None = None) -> None:
        super().__init__()
        self._hands, self._person, self._rules = hands, name, rules
        # By the id of the record, since a hand's number comes round again each week of a season.
        self._labels: dict[int, str] = {}
        self._left_out = 0
        # Why the grades could not be kept with the person's progress.
        self._not_kept = ""
        self._mistakes: tuple[Graded, ...] = ()
        self._chart = LineChart()
        self._so_far = self._shown = Review()

    def body(self) -> ComposeResult:
        yield Static("Going through your hands...", id="summary", markup=False)
        yield from (self._chart, LineList(), Pager())

    def on_mount(self) -> None:
        self.add_class("-charted")
        self._following = self.set_interval(_SECONDS_BETWEEN_DRAWS, self._follow)
        self.start_job(self._work, self._finish)

    def _work(self, _: Job) -> Review:
        for hand in self._hands:
            seat = hand.record and hand.record.seat_of(self._person)
            stop_if_interrupted()
            if not (hand.record and seat) or seat in hand.record.setup.absent:
                continue
            if not hand.is_reviewable(self._person):
                self._left_out += 1
                continue
            self._labels[id(hand.record)] = hand.label
            decisions = list(graded(hand.record, seat))
            self._keep(decisions, hand.identity)
            self._so_far = self._so_far.after(hand.record, seat, decisions)
        return self._so_far

    def _keep(self, decisions: list[Graded], identity: str) -> None:
        try:
            record_hand(decisions, identity)
        except HoldemError as error:
            self._not_kept = f"These grades are not kept in your progress. {error.message}"

    def _label(self, mistake: Graded) -> str:
        return self._labels[id(mistake.record)]

    def _follow(self) -> None:
        if (found := self._so_far) is not self._shown:
            self.sub_title = "still grading..."
            self._show(found, _LISTED_WHILE_GRADING)

    def _finish(self, found: Review) -> None:
        self._following.stop()
        if found.results:
            self._show(found, len(found.mistakes))
        else:
            self.query_one("#summary", Static).update(
                self._notes() or "You have not finished a hand yet."
            )
        self.sub_title = ""

    def _notes(self) -> str:
        left_out = _LEFT_OUT.format(counted(self._left_out, "hand")) if self._left_out else ""
        return f"{left_out} {self._not_kept}".strip()

    def _show(self, found: Review, most_listed: int) -> None:
        self._shown = found
        self.query_one("#summary", Static).update(_summary(found, self._notes()))
        by_odds = list(map(sub, found.results, found.luck))
        lines = {
            "result, BB": found.results,
            "luck taken out": by_odds,
            "mistakes too": list(map(add, by_odds, found.costs)),
        }
        series = [Series(name, list(accumulate(each, initial=0.0))) for name, each in lines.items()]
        self._chart.show(series, ("", counted(len(found.results), "hand")))
        if found.mistakes:
            self._list(found.mistakes, most_listed)

    def _list(self, mistakes: tuple[Graded, ...], most: int) -> None:
        """The mistake that the person has moved to stays picked as worse ones come in."""
        listed = self.query_one(OptionList)
        picked = self._mistakes[listed.highlighted] if listed.highlighted else mistakes[0]
        place = next(at for at, each in enumerate(mistakes) if each is picked)
        mistakes = mistakes[: max(most, place + 1)]
        if list(map(id, mistakes)) == list(map(id, self._mistakes)):
            return
        self._mistakes = mistakes
        listed.set_options(
            self.look.with_cards(line).stylize("bold", 0, line.index(" BB") + len(" BB"))
            for line in table_lines(map(self._row, mistakes), right=[0])
        )
        listed.highlighted = place
        self.refresh_bindings()

    def _row(self, mistake: Graded) -> tuple[str, ...]:
        view, best = mistake.view, mistake.advice.best
        where = circumstances(view)
        street = where.street.removesuffix(" street").lower()
        other = "other cards" if best.kind == "discard" else "another size"
        better = other if best.kind == mistake.made.kind else best.kind
        return (
            f"{blinds(mistake.cost, view)} BB",
            f"#{self._label(mistake)}",
            symbols(view.cards),
            f"{where.position}, {where.depth:.0f} BB",
            f"{street}: {mistake.made.kind}; better: {better}",
        )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "chart" and not self.has_class("-short"):
            return False
        return action not in ("replay", "chart", "more") or bool(self._mistakes)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self.query_one(Pager).show(_blocks(self._mistakes[event.option_index]))
        if event.option_index:
            self.remove_class("-charted")

    def on_option_list_option_selected(self) -> None:
        self.action_replay()

    def action_chart(self) -> None:
        self.toggle_class("-charted")

    def action_more(self) -> None:
        self.remove_class("-charted")
        self.query_one(Pager).turn_page(1)

    def action_replay(self) -> None:
        mistake = self._mistakes[self.query_one(OptionList).highlighted or 0]
        hands = [Logged(self._label(mistake), mistake.record)]
        logbook = Logbook("Review", 1, lambda a, b: hands[a:b], self._person, self._rules)
        self.app.push_screen(ReplayScreen(logbook, at_decision=mistake.decision))


def _summary(found: Review, notes: str) -> Content:
    seen = f"{counted(len(found.margins), 'decision')} in {counted(len(found.results), 'hand')}"
    verdict = "no mistakes"
    if found.mistakes:
        verdict = f"{counted(len(found.mistakes), 'mistake')}, costing {sum(found.costs):,.1f} BB"
    figures = (
        f"Result {sum(found.results):+z,.1f} BB, of which all-in luck {sum(found.luck):+z,.1f}."
    )
    if found.margins:
        figures += f" Median margin ±{median(found.margins):.2f} BB."
    lines = [Content.styled(f"{seen}: {verdict}.", "bold"), Content(figures)]
    if leak := found.leak:
        times = "once" if leak.times == 1 else f"{leak.times} times"
        advice = f"To work on: {leak.words} ({times}, {leak.big_blinds:,.1f} BB)."
        lines.append(Content.styled(advice, "bold $accent"))
    return Content("\n").join([*lines, Content.styled(notes, "dim")] if notes else lines)


def _blocks(mistake: Graded) -> Iterator[Block]:
    view = mistake.view
    owed = view.legal.to_call if view.legal else 0
    facing = f"{view.setup.money(owed)} to call" if owed else "nothing to call"
    cost = f"{blinds(mistake.cost, view)} BB (±{blinds(mistake.margin, view)}, {mistake.method})"
    yield cards_held(view)
    yield labelled(
        "The pot", f"{view.setup.money(view.pot)}, with {facing} and {len(view.live)} in."
    )
    yield labelled("You", f"chose to {move_text(mistake.made, view)}, at a cost of {cost}.", "bold")
    better = move_text(mistake.advice.best, view).capitalize()
    yield labelled("Better", f"{better}. {why(view, mistake.advice)}")
    yield Block()
    yield from option_lines(view, mistake.advice)
