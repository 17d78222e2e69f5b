"""The menu of lessons, and a lesson at the real table, with the tutor's words under the felt."""

import re
import textwrap
from collections import deque
from collections.abc import Callable
from functools import partial
from itertools import islice

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center
from textual.content import Content
from textual.widgets import Static

from holdem_tui.coach.progress.course import Progress, finish_lesson, load_progress
from holdem_tui.errors import HoldemError
from holdem_tui.learn.lessons import Lesson, lessons
from holdem_tui.learn.tutor import Tutor
from holdem_tui.play.events import Event, Turn
from holdem_tui.poker.events import Acted
from holdem_tui.tui.screens.game import GameMode
from holdem_tui.tui.screens.learn.quiz import QuizScreen
from holdem_tui.tui.screens.rulebook.book import BookScreen
from holdem_tui.tui.screens.table import TableScreen
from holdem_tui.tui.screens.train.practice import PracticeScreen
from holdem_tui.tui.shell.dialogs import Choice
from holdem_tui.tui.shell.page import Page
from holdem_tui.tui.table.spans import button
from holdem_tui.tui.widgets.lists import PageMenu, menu_line

_LABEL_WIDTH = 30
# The caption's size on the smallest terminal.
_WIDTH, _LINES = 78, 3
# Enough of the log to hold a hand and the one before it.
_LOG_LINES = 200


class LearnScreen(Page[None]):
    """The menu of lessons. Given a `lesson`, it starts that one at once."""

    TITLE = "Learn"
    HELP = (
        "Each lesson is a few short hands that you play yourself, with the cards arranged. "
        "Nothing is won or lost. If you have never played, start at the top: the first nine "
        "are all that a league night needs, and the last three are for the cash game."
    )
    AUTO_FOCUS = "PageMenu"
    DEFAULT_CSS = """
    LearnScreen #greeting { width: 78; height: 2; padding: 0 1; }
    """
    BINDINGS = [
        Binding("enter", "choose", "start", priority=True),
        *(Binding(str(digit), f"point_at({digit})", show=False) for digit in range(10)),
        Binding("q", "quiz", "quiz"),
        Binding("p", "practice", "practice"),
        Binding("b", "book", "rule book"),
    ]

    def __init__(self, lesson: Lesson | None = None) -> None:
        super().__init__()
        self._first = lesson
        self._typed = 0
        self._progress: Progress | None = None
        self._actions: list[Callable[[], None]] = [
            *(partial(self._play, lesson) for lesson in lessons()),
            *(self.action_quiz, self.action_practice, self.action_book),
        ]

    def body(self) -> ComposeResult:
        yield Center(Static(id="greeting"))
        yield Center(PageMenu())

    def on_mount(self) -> None:
        self._list()
        if self._first:
            self._play(self._first)

    def on_screen_resume(self) -> None:
        # A lesson is marked as finished just after its table closes.
        self.call_after_refresh(self._list)

    def _list(self) -> None:
        before = self._progress
        try:
            progress = self._progress = load_progress()
        except HoldemError as error:
            progress = self._progress = before or Progress()
            if before is None:
                self.holdem.show_error(error)
        menu = self.query_one(PageMenu)
        place = menu.highlighted
        menu.set_options(_lines(progress))
        to_do = [i for i, lesson in enumerate(lessons()) if lesson.id not in progress.lessons]
        if before is None or before.lessons != progress.lessons:
            later = [index for index in to_do if index > (place or -1)]
            place = next(iter(later or to_do), len(lessons()))
        menu.highlighted = place
        done = len(lessons()) - len(to_do)
        greeting = f"Lessons done: {done} of {len(lessons())}."
        if not done:
            greeting = "Never played? Press enter: each lesson is a few hands, with a guide."
        self.query_one("#greeting", Static).update(Content(greeting))

    def on_option_list_option_selected(self) -> None:
        self.action_choose()

    def action_choose(self) -> None:
        if self.app.screen is self:
            self._actions[self.query_one(PageMenu).highlighted or 0]()

    def action_point_at(self, digit: int) -> None:
        """It only points, since 1 may be the start of 12."""
        longer = 10 * self._typed + digit
        self._typed = longer if longer <= len(lessons()) else digit
        if self._typed:
            self.query_one(PageMenu).highlighted = self._typed - 1

    def _play(self, lesson: Lesson) -> None:
        self._typed = 0
        self.query_one(PageMenu).highlighted = lessons().index(lesson)
        self.app.push_screen(TableScreen(LessonMode(lesson, you=self.holdem.settings.name)))

    def action_quiz(self) -> None:
        self.app.push_screen(QuizScreen())

    def action_practice(self) -> None:
        self.app.push_screen(PracticeScreen())

    def action_book(self) -> None:
        self.app.push_screen(BookScreen())


def _lines(progress: Progress) -> list[Content | None]:
    score = "Endless questions on any game's rules"
    if progress.quiz_asked:
        score = f"{progress.quiz_right:,} right of {progress.quiz_asked:,} so far"
    items = [
        ("✓" if lesson.id in progress.lessons else str(number), lesson.title, lesson.summary)
        for number, lesson in enumerate(lessons(), 1)
    ]
    items += [
        ("q", "Quiz", score),
        ("p", "Practice", "The bubble, the final table, heads-up"),
        ("b", "Rule book", "Every rule, hand rankings and a glossary"),
    ]
    lines = [menu_line(f"{key:>2}", label, note, _LABEL_WIDTH) for key, label, note in items]
    # None is the separator.
    return [*lines[: len(lessons())], None, *lines[len(lessons()) :]]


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
    shows_notices = False

    def __init__(self, lesson: Lesson, scene: int = 0, you: str = "You") -> None:
        self.lesson, self.scene, self._you = lesson, scene, you
        self.tutor = Tutor(lesson.scenes[scene], you)
        title = f"{lesson.title}, {scene + 1} of {len(lesson.scenes)}"
        super().__init__(self.tutor.session, title)
        self._pages: deque[str] = deque()
        self.is_done = False

    @property
    def _is_last(self) -> bool:
        return self.scene + 1 == len(self.lesson.scenes)

    def opened(self) -> None:
        self.view.add_class("-tutored")

    def event_shown(self, event: Event) -> None:
        table = self.view.playback.table
        self.view.set_class(bool(table and table.awards), "-paying")
        lines = list(islice(reversed(self.view.playback.lines), _LOG_LINES))[::-1]
        for words in self.tutor.on_event(event, lines):
            self._pages += pages(words)
        if self._pages:
            self.view.set_caption(self._pages[0])
            self.pacer.pause("LESSON")
        elif isinstance(event, Acted):
            self.view.set_caption("")

    def turn_began(self, turn: Turn) -> None:
        self.view.set_caption(self.tutor.on_turn(turn.view))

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
            finish_lesson(self.lesson.id)

    def _switch_to(self, scene: int) -> None:
        if self.host.is_active:
            self.host.before_quit()
            self.host.app.switch_screen(TableScreen(LessonMode(self.lesson, scene, self._you)))


def pages(words: str) -> list[str]:
    """Whole sentences, as many at a time as fit the caption."""
    found = [""]
    for sentence in re.split(r"(?<=[.?]) ", words):
        longer = f"{found[-1]} {sentence}".strip()
        if found[-1] and len(textwrap.wrap(longer, _WIDTH, break_on_hyphens=False)) > _LINES:
            found.append(sentence)
        else:
            found[-1] = longer
    return found
