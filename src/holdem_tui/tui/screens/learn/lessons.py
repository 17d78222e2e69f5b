"""The menu of lessons, drills and the quiz."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center
from textual.content import Content
from textual.widgets import Static

from holdem_tui.coach.progress.course import Progress, load_progress
from holdem_tui.errors import HoldemError
from holdem_tui.learn.lessons import Lesson, lessons
from holdem_tui.rules.loading.load import load_ruleset
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.tui.screens.learn.first_night import (
    LABEL_WIDTH,
    FirstNightScreen,
    deal_step,
    finish_step,
    pots_step,
)
from holdem_tui.tui.screens.learn.lesson_table import LessonMode
from holdem_tui.tui.screens.learn.quiz import QuizScreen
from holdem_tui.tui.screens.rulebook.book import BookScreen
from holdem_tui.tui.screens.rulesets import known_rulesets, ruleset_dialog, usual_ruleset
from holdem_tui.tui.screens.table import TableScreen
from holdem_tui.tui.shell.page import Page
from holdem_tui.tui.widgets.lists import PageMenu, menu_line


class LearnScreen(Page[None]):
    """The menu. It starts at once with `first`: a lesson, or one of `DRILLS` under `rules`."""

    TITLE = "Learn"
    HELP = (
        "Each lesson is a few short hands that you play yourself, with the cards arranged. "
        "Nothing is won or lost. If you have never played, start at the top: the first nine "
        "are all that a league night needs, and the last three are for the cash game. My first "
        "night picks those that your own game calls for."
    )
    AUTO_FOCUS = "PageMenu"
    DEFAULT_CSS = """
    LearnScreen #greeting { width: 78; height: 2; padding: 0 1; }
    """
    BINDINGS = [
        Binding("enter", "choose", "start", priority=True),
        *(Binding(str(digit), f"point_at({digit})", show=False) for digit in range(10)),
        Binding("f", "drill('first-night')", "first night", show=False),
        Binding("d", "drill('deal')", "deal", show=False),
        Binding("o", "drill('pots')", "pots", show=False),
        Binding("q", "quiz", "quiz", show=False),
        Binding("b", "book", "rule book", show=False),
    ]

    def __init__(self, first: Lesson | str | None = None, rules: Ruleset | None = None) -> None:
        super().__init__()
        self._first, self._rules = first, rules
        self._typed = 0
        self._progress: Progress | None = None
        self._actions: list[Callable[[], None]] = [
            partial(self.action_drill, "first-night"),
            *(partial(self._play, lesson) for lesson in lessons()),
            *(partial(self.action_drill, name) for name in ("deal", "pots")),
            *(self.action_quiz, self.action_book),
        ]

    def body(self) -> ComposeResult:
        yield Center(Static(id="greeting"))
        yield Center(PageMenu())

    def on_mount(self) -> None:
        self._list()
        if isinstance(self._first, Lesson):
            self._play(self._first)
        elif self._first and self._rules:
            self._start(self._first, self._rules)
        elif self._first:
            self.action_drill(self._first)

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
        to_do = [i for i, lesson in enumerate(lessons(), 1) if lesson.id not in progress.lessons]
        if before is None or (place and before.lessons != progress.lessons):
            later = [index for index in to_do if index > (place or 0)]
            place = next(iter(later or to_do), len(lessons()) + 1)
        menu.highlighted = place
        done = len(lessons()) - len(to_do)
        greeting = f"Lessons done: {done} of {len(lessons())}."
        if not done:
            greeting = "Never played? Press enter for a lesson. Invited to a game? Press f."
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
            self.query_one(PageMenu).highlighted = self._typed

    def _play(self, lesson: Lesson) -> None:
        self._typed = 0
        self.query_one(PageMenu).highlighted = lessons().index(lesson) + 1
        self.app.push_screen(TableScreen(LessonMode(lesson, you=self.holdem.settings.name)))

    def action_drill(self, name: str) -> None:
        title = "Which game were you invited to?" if name == "first-night" else "Whose rules?"
        dialog = ruleset_dialog(known_rulesets().values(), self._rules or usual_ruleset(), title)
        self.ask(dialog, partial(self._start, name))

    def _start(self, name: str, rules: Ruleset) -> None:
        self._rules = rules
        if name == "first-night":
            self.app.push_screen(FirstNightScreen(rules))
        else:
            step = deal_step(rules) if name == "deal" else pots_step(rules)
            self.app.push_screen(step.screen(partial(finish_step, rules, step)))

    def action_quiz(self) -> None:
        self.app.push_screen(QuizScreen())

    def action_book(self) -> None:
        self.app.push_screen(BookScreen())


def first_night_of(ruleset: str) -> LearnScreen:
    return LearnScreen("first-night", load_ruleset(ruleset))


def _lines(progress: Progress) -> list[Content | None]:
    score = "Endless questions on any game's rules"
    if progress.quiz_asked:
        score = f"{progress.quiz_right:,} right of {progress.quiz_asked:,} so far"
    items = [("f", "My first night", "The short course for your own game")]
    items += [
        ("✓" if lesson.id in progress.lessons else str(number), lesson.title, lesson.summary)
        for number, lesson in enumerate(lessons(), 1)
    ]
    items += [
        ("d", "You deal", "Shuffle, cut, burn, turn and push the pot"),
        ("o", "Build the pots", "Side pots, odd chips and the colour-up"),
        ("q", "Quiz", score),
        ("b", "Rule book", "Every rule, hand rankings and a glossary"),
    ]
    lines = [menu_line(f"{key:>2}", label, note, LABEL_WIDTH) for key, label, note in items]
    # None is the separator.
    return [lines[0], None, *lines[1 : len(lessons()) + 1], None, *lines[len(lessons()) + 1 :]]
