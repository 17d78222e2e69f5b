"""A round of a drill: a spot on the felt, one key, and what the answer was worth."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Static

from holdem_tui import chance
from holdem_tui.coach.drills import telling
from holdem_tui.coach.drills.catalogue import MISTAKES
from holdem_tui.coach.drills.plan import SPOTS, Plan, Posed
from holdem_tui.coach.drills.questions import Question, Reply
from holdem_tui.coach.drills.round import Round, Task
from holdem_tui.coach.held_ranges import HeldRange, held_ranges
from holdem_tui.errors import HoldemError
from holdem_tui.history.table_state import table_states
from holdem_tui.text import capitalised, listed
from holdem_tui.tui.screens.rulebook.coach import CoachScreen
from holdem_tui.tui.screens.train.answer import AnswerPanel
from holdem_tui.tui.screens.train.summary import SummaryScreen
from holdem_tui.tui.shell.jobs import Job
from holdem_tui.tui.shell.page import Page
from holdem_tui.tui.table.felt import Felt
from holdem_tui.tui.table.spans import button, draw_spans, width_of
from holdem_tui.tui.widgets.canvas import Canvas, CanvasWidget

_ANSWER_KEYS = "fkcrba123456789"


class ReplyBar(CanvasWidget):
    """A button for each answer, on as many of its two lines as they need."""

    DEFAULT_CSS = "ReplyBar { height: 2; }"

    def __init__(self, press: Callable[[str], object]) -> None:
        super().__init__()
        self._press = press
        self._replies: tuple[Reply, ...] | None = None

    def show(self, replies: tuple[Reply, ...] | None) -> None:
        """None where there is no spot."""
        self._replies = replies
        self.repaint()

    def paint(self, canvas: Canvas) -> None:
        x = y = 0
        if self._replies == ():
            canvas.write(0, 0, "Working out the options...", self.look.palette.faint)
        for keys, label, _ in self._replies or ():
            spans = button(keys[0], capitalised(label))
            if x + width_of(spans) - 1 > canvas.width:
                x, y = 0, y + 1
            x = draw_spans(canvas, self.look, x, y, spans, self._press)


class DrillScreen(Page[None]):
    HELP = """
Answer with the key on a button. The coach then says what your answer was worth beside the best \
one, in big blinds (BB), with prizes, points and any bounty counted. A mistake is an answer that \
costs more than the margin of the figures; any other but the best is close, and costs you nothing. \
While the coach says that it is still working, the figures get closer. What counts is what is on \
show when you move on.

The chart is what your whole range does here, with your hand marked. On the grid, suited hands are \
above the diagonal, a number is how often if not always, and a dot is a hand that would not have \
got this far. Sound play is how the expert opponent plays; where the coach's figures differ from \
it, they decide.
"""
    DEFAULT_CSS = """
    DrillScreen #asking { height: auto; padding: 0 1; }
    DrillScreen #spot { height: auto; }
    DrillScreen #message {
        dock: bottom; height: 1; margin-bottom: 1; padding: 0 1; color: $accent; display: none;
    }
    DrillScreen.-short.-answered Felt, DrillScreen.-answered #asking { display: none; }
    DrillScreen AnswerPanel { display: none; }
    DrillScreen.-answered AnswerPanel { display: block; }
    DrillScreen.-short AnswerPanel { height: 1fr; }
    DrillScreen.-tall #asking, DrillScreen.-tall AnswerPanel { height: auto; min-height: 19; }
    DrillScreen.-tall AnswerPanel > Horizontal { height: 14; }
    DrillScreen.-tall #spot { margin: 1 0; }
    """
    BINDINGS = [
        Binding("space,enter", "next", "next", key_display="space"),
        Binding("tab", "ranges", "their range", priority=True, tooltip="Each range in turn"),
        Binding("w", "why", "why", tooltip="Why: every option's figures"),
        Binding("u", "units", "big blinds", tooltip="Show chips or big blinds on the table"),
    ]

    def __init__(self, plan: Plan, seed: int | None = None, size: int = SPOTS) -> None:
        super().__init__()
        self._seed = chance.fresh_seed() if seed is None else seed
        self.round = Round(plan, self._seed, size)
        self._felt, self._answer, self._replies = Felt(), AnswerPanel(), ReplyBar(self._press)
        self._working: tuple[Task, Job] | None = None
        self._drawn: Posed | None = None
        # A key that was pressed before the spot's options were known.
        self._early_key = ""
        # The rivals' ranges that tab has yet to leave; the first is on show.
        self._rivals: list[HeldRange] = []
        self._coach: CoachScreen | None = None

    def body(self) -> ComposeResult:
        yield self._felt
        yield Vertical(Static(id="spot"), self._replies, id="asking")
        yield self._answer
        yield Static(id="message", markup=False)

    def on_mount(self) -> None:
        self._work()
        self._show()

    def _work(self) -> None:
        """Keep the coach busy, and off any spot that has been left behind."""
        if self._working and self._working[0].spot >= self.round.at:
            return
        self._stop_work()
        if task := self.round.next_task():
            job = self.start_job(lambda _: task.run(), partial(self._take, task), failed=self._fail)
            self._working = task, job

    def _stop_work(self) -> None:
        if self._working:
            self._working[1].cancel()
        self._working = None

    def _take(self, task: Task, question: Question) -> None:
        self._working = None
        self.round.take(task, question)
        self._work()
        if task.spot == self.round.at:
            self._show()
            if self._coach and question.advice:
                self._coach.show(question.advice)
            if self._early_key and question.replies:
                key, self._early_key = self._early_key, ""
                self._press(key)

    def _fail(self, error: Exception) -> None:
        self._working = None
        self.round.cut_short()
        self._show()
        raise error

    def _show(self) -> None:
        played, question, answer = self.round, self.round.question, self.round.answer
        drill, venue, focus = played.plan
        rules = "" if drill is MISTAKES else venue.rules.name
        self.title = f"{drill.title}: {focus}" if drill is MISTAKES and any(focus) else drill.title
        count = f"{min(played.at + 1, played.size)} of {played.size}"
        self.sub_title = " | ".join(filter(None, (rules, count, telling.lost(played))))
        self.set_class(answer is not None, "-answered")
        self._replies.show(question.replies if question else None)
        if question is None or question.posed is not self._drawn:
            self._show_spot(question)
        if answer:
            self._answer.show(answer, next(iter(self._rivals), None))
        self.refresh_bindings()

    def _show_spot(self, question: Question | None) -> None:
        self._drawn = question and question.posed
        if question is None:
            self._felt.show(None)
            waiting = "No more spots." if self.round.is_over else "Dealing a spot..."
            self.query_one("#spot", Static).update(waiting)
            return
        view, events = question.view, question.posed.paused.record.events
        self._felt.show(table_states(events[:-1], view.seat)[-1]._replace(to_act=view.seat))
        self.query_one("#spot", Static).update(Content("\n").join(self._lines(question)))

    def _lines(self, question: Question) -> Iterator[Content]:
        view, posed = question.view, question.posed
        if posed.drill.asks == "low":
            asked = "Which low do you have?"
        else:
            yield Content.styled(telling.stakes(view), "dim")
            yield Content(" ".join(telling.story(view)))
            asked = "You missed one like it." * bool(posed.repeats)
        yield self.look.with_cards(f"{telling.spot_line(view)}. {asked}").stylize_before("bold")

    def look_changed(self) -> None:
        self._drawn = None
        self._show()

    def _say(self, words: str) -> None:
        message = self.query_one("#message", Static)
        message.update(words)
        message.display = bool(words)

    def on_key(self, event: events.Key) -> None:
        self._say("")
        if event.character and event.character.lower() in _ANSWER_KEYS:
            event.stop()
            self._press(event.character.lower())
        elif event.is_printable and event.key not in self.active_bindings:
            self._say("That key does nothing here. Press ? for the keys.")

    def _press(self, key: str) -> None:
        question = self.round.question
        if question is None:
            self._say("There is no spot to answer yet.")
        elif self.round.answer:
            self._say("This one is answered. Press space for the next.")
        elif not question.replies:
            self._early_key = key
            self._say(f"You pressed {key}. It counts as soon as the options are worked out.")
        elif reply := question.reply_to(key):
            self.round.reply(reply)
            self._say("")
            self._show()
        else:
            self._say(self._how_to_answer())

    def _how_to_answer(self) -> str:
        if not (question := self.round.question) or not question.replies:
            return "There is nothing to answer yet."
        return f"Answer first, with {listed([reply.keys[0] for reply in question.replies], 'or')}."

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        question = self.round.question
        return action not in ("ranges", "why") or not question or question.posed.drill.asks != "low"

    def action_next(self) -> None:
        if not self.round.answer and not self.round.is_over:
            self._say(self._how_to_answer())
            return
        self._rivals, self._coach = [], None
        try:
            self.round.move_on()
        finally:
            self._work()
            self._show()
            if self.round.is_over:
                self.app.push_screen(SummaryScreen(self.round), self._after_summary)

    def _after_summary(self, wants_another: bool | None) -> None:
        if not wants_another:
            self.close()
            return
        self._seed = chance.derive(self._seed, "next round")
        self._stop_work()
        self.round = Round(self.round.plan, self._seed)
        self.on_mount()

    def action_ranges(self) -> None:
        if not (answer := self.round.answer) or not (advice := answer.question.advice):
            self._say(self._how_to_answer())
            return
        self._say("")
        view = answer.question.view
        self._rivals = self._rivals[1:] if self._rivals else held_ranges(view, advice)[1:]
        self._show()

    def action_why(self) -> None:
        if answer := self.round.answer:
            self._coach = CoachScreen(answer.question.view, answer.question.advice)
            self.app.push_screen(self._coach)
        else:
            self._say(self._how_to_answer())

    def action_units(self) -> None:
        self._felt.toggle_units()

    def action_back(self) -> None:
        try:
            self.round.move_on()
        finally:
            self.close()

    def before_quit(self) -> None:
        with suppress(HoldemError):
            self.round.move_on()
