"""A lesson at the real table, with the tutor's words under the felt."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice

from textual.binding import Binding

from holdem_tui.coach.progress.course import finish_lesson
from holdem_tui.learn.lessons import Lesson
from holdem_tui.learn.tasks.task import Scorecard, Task
from holdem_tui.learn.tutor import Tutor
from holdem_tui.play.events import Event, Turn
from holdem_tui.poker.events import Acted
from holdem_tui.tui.screens.game import GameMode
from holdem_tui.tui.screens.table import TableScreen
from holdem_tui.tui.shell.dialogs import Choice
from holdem_tui.tui.table.prompt import pages
from holdem_tui.tui.table.spans import button

# The caption's height on the smallest terminal.
CAPTION_LINES = 3
# Enough of the log to hold a hand and the one before it.
_LOG_LINES = 200
_HEADING = "WHAT DO YOU SAY?"


class LessonMode(GameMode):
    """One scene of `lesson`. Play pauses while the tutor has something to say."""

    DISABLED_ACTIONS = ("away", "cashier", "tables", "pause")
    BINDINGS = [
        Binding("space", "skip", "go on", tooltip="Read on, or skip to your next decision"),
        Binding("plus,equals_sign", "pace(1)", "pace: faster", key_display="+", show=False),
        Binding("h", "mode('hands')", "hand history", show=False),
        Binding("l", "log", "log", tooltip="The whole log"),
        Binding("n", "mode('next_scene')", "next part", tooltip="Skip the rest of this part"),
        Binding("g", "mode('again')", "again", tooltip="Play this part again"),
        Binding("escape", "back", "leave", key_display="esc"),
    ]
    shows_notices = has_table_options = False

    def __init__(
        self,
        lesson: Lesson,
        scene: int = 0,
        you: str = "You",
        finished: Callable[[], object] | None = None,
    ) -> None:
        """`finished` is called in place of marking the lesson as done, if it is only a part."""
        self._finished = finished or partial(finish_lesson, lesson.id)
        self.lesson, self.scene, self._you = lesson, scene, you
        self.tutor = Tutor(lesson.scenes[scene], you)
        title = f"{lesson.title}, {scene + 1} of {len(lesson.scenes)}"
        super().__init__(self.tutor.session, title)
        self._pages: deque[str] = deque()
        self.is_done = False
        # The last question, and whether it was answered rightly, until that has been said.
        self._answered: tuple[Task, bool] | None = None

    @property
    def _is_last(self) -> bool:
        return self.scene + 1 == len(self.lesson.scenes)

    def opened(self) -> None:
        self.view.add_class("-tutored")

    def event_shown(self, event: Event) -> None:
        table = self.view.playback.table
        self.view.set_class(bool(table and table.awards), "-paying")
        lines = list(islice(reversed(self.view.playback.lines), _LOG_LINES))[::-1]
        for words in self._with_mark(self.tutor.on_event(event, lines)):
            self._pages += pages(words, CAPTION_LINES)
        if self._pages:
            self.view.set_caption(self._pages[0])
            self.pacer.pause("LESSON")
        elif isinstance(event, Acted):
            self.view.set_caption("")

    async def before_event(self, ahead: Sequence[Event]) -> None:
        await self._ask(self.tutor.tasks_before(ahead))

    async def before_turn(self, turn: Turn) -> None:
        await self._ask(self.tutor.tasks_on_turn(turn.view))

    async def _ask(self, tasks: list[Task]) -> None:
        """The last answer is only marked: the tutor's next words explain it."""
        if not tasks:
            return
        bar, last = self.view.prompts, tasks[-1]
        self.pacer.is_skipping = False
        self.view.redraw()
        await self.pacer.until_running()
        self.view.set_caption("")
        with bar.opened(is_sudden=True):
            for task in tasks[:-1]:
                await bar.examine(_HEADING, task, Scorecard())
            is_right = await bar.answers(_HEADING, last)
        self._answered = last, is_right

    def _with_mark(self, said: list[str]) -> list[str]:
        """The tutor's words, after how the last question went. A miss is always explained."""
        if self._answered is None:
            return said
        (task, is_right), self._answered = self._answered, None
        if is_right and not said:
            self.view.say("Right.")
            return []
        return [f"{_mark(task, is_right=is_right)} {said[0] if said else task.why}", *said[1:]]

    def turn_began(self, turn: Turn) -> None:
        if (move := self.tutor.move_for(turn.view)) is not None:
            self.view.controls.end_turn()
            self.runner.submit(move)
        else:
            self.view.set_caption(self.tutor.on_turn(turn.view))
            if self._answered:
                (task, is_right), self._answered = self._answered, None
                self.view.say(_mark(task, is_right=is_right))

    def handle_space(self, is_held: bool) -> bool:
        if self._pages:
            self._pages.popleft()
            self.view.set_caption(self._pages[0] if self._pages else "")
        if self.is_done and self.tutor.was_missed:
            self.action_again()
        elif self.is_done:
            self.action_next_scene()
        return self.is_done or bool(self._pages)

    def menu(self) -> list[Choice[str]]:
        return []

    def ends_early(self) -> bool:
        return self.tutor.has_dealt_all or self.view.playback.game.is_out

    def game_over(self) -> None:
        self.is_done = True
        self.view.set_caption(self.tutor.closing)
        onward = "Finish the lesson" if self._is_last else "Next part"
        if self.tutor.was_missed:
            self.view.show_halt("NOT QUITE", button("space", "Try again") + button("n", onward))
        else:
            self.view.show_halt("DONE", button("space", onward) + button("g", "Again", "plain"))

    def action_again(self) -> None:
        self._switch_to(self.scene)

    def action_next_scene(self) -> None:
        if not self._is_last:
            self._switch_to(self.scene + 1)
            return
        self.host.close()
        if self.is_done:
            self._finished()

    def _switch_to(self, scene: int) -> None:
        if self.host.is_active:
            self.host.before_quit()
            self.host.app.switch_screen(
                TableScreen(LessonMode(self.lesson, scene, self._you, self._finished))
            )


def _mark(task: Task, *, is_right: bool) -> str:
    return "Right." if is_right else f"Not quite. The answer is: {task.worded(task.right)}."
