"""My first night: one house's short course, its check, and its crib sheet."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center
from textual.widgets import Static

from holdem_tui.coach.progress.course import finish_lesson, load_progress
from holdem_tui.errors import HoldemError
from holdem_tui.learn.crib import FOOTNOTE, crib, crib_text
from holdem_tui.learn.first_night import short_course
from holdem_tui.learn.lessons import Lesson
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.tui.screens.learn.dealing import DealingMode
from holdem_tui.tui.screens.learn.lesson_table import LessonMode
from holdem_tui.tui.screens.learn.pots import PotsScreen
from holdem_tui.tui.screens.learn.quiz import CheckScreen
from holdem_tui.tui.screens.rulebook.prose import Block, Pager, labelled
from holdem_tui.tui.screens.table import TableScreen
from holdem_tui.tui.shell.page import Column, Page
from holdem_tui.tui.widgets.lists import PageMenu, menu_line

LABEL_WIDTH = 30
Finished = Callable[[], object]


class Step(NamedTuple):
    id: str
    title: str
    note: str
    # Makes its screen, which calls back when the step is finished.
    screen: Callable[[Finished], Page[None]]


def finish_step(rules: Ruleset, step: Step) -> None:
    finish_lesson(_key(rules, step))


def _key(rules: Ruleset, step: Step) -> str:
    return f"{rules.name}/{step.id}"


def deal_step(rules: Ruleset) -> Step:
    def screen(finished: Finished) -> Page[None]:
        return TableScreen(DealingMode(rules, finished=finished))

    return Step("deal", "You deal", "Shuffle, cut, burn, turn and push the pot", screen)


def pots_step(rules: Ruleset) -> Step:
    note = "Side pots, odd chips" + ("" if rules.is_cash else " and the colour-up")
    return Step("pots", "Build the pots", note, partial(PotsScreen, rules, None))


class FirstNightScreen(Page[None]):
    TITLE = "My first night"
    HELP = (
        "The lessons that this house's rules call for, then the work of the table by hand. The "
        "check asks about whatever you missed, until you have it right. The crib sheet is one "
        "page to take along."
    )
    AUTO_FOCUS = "PageMenu"
    DEFAULT_CSS = "FirstNightScreen #greeting { width: 78; height: 2; padding: 0 1; }"
    BINDINGS = [Binding("enter", "choose", "start", priority=True)]

    def __init__(self, rules: Ruleset) -> None:
        super().__init__()
        self.rules, self.sub_title = rules, rules.name
        self._steps = [*map(self._lesson_step, short_course(rules))]
        self._steps += [deal_step(rules)] if rules.conduct.dealer == "players" else []
        self._steps += [
            pots_step(rules),
            Step(
                "check", "The check", "Dealing, pots and conduct", partial(CheckScreen, rules, None)
            ),
            Step("crib", "Crib sheet", "One page to take along", partial(CribScreen, rules)),
        ]
        self._done: set[str] | None = None

    def _lesson_step(self, lesson: Lesson) -> Step:
        def screen(finished: Finished) -> Page[None]:
            return TableScreen(LessonMode(lesson, you=self.holdem.settings.name, finished=finished))

        return Step(lesson.id, lesson.title, lesson.summary, screen)

    def body(self) -> ComposeResult:
        yield Center(Static(id="greeting", markup=False))
        yield Center(PageMenu())

    def on_mount(self) -> None:
        self._list()

    def on_screen_resume(self) -> None:
        # A lesson is marked as finished just after its table closes.
        self.call_after_refresh(self._list)

    def _list(self) -> None:
        before = self._done
        try:
            kept = set(load_progress().lessons)
        except HoldemError as error:
            kept = set()
            if before is None:
                self.holdem.show_error(error)
        done = self._done = {
            step.id for step in self._steps if kept & {step.id, _key(self.rules, step)}
        }
        menu = self.query_one(PageMenu)
        place = menu.highlighted
        menu.set_options(
            menu_line(
                f"{'✓' if step.id in done else number:>2}", step.title, step.note, LABEL_WIDTH
            )
            for number, step in enumerate(self._steps, 1)
        )
        to_do = [index for index, step in enumerate(self._steps) if step.id not in done]
        later = [index for index in to_do if place is None or index > place]
        menu.highlighted = place if done == before else next(iter(later or to_do), place or 0)
        greeting = f"{len(done)} of {len(self._steps)} done. Press enter for the next."
        self.query_one("#greeting", Static).update(
            greeting if to_do else "You are ready. Good luck!"
        )

    def on_option_list_option_selected(self) -> None:
        self.action_choose()

    def action_choose(self) -> None:
        if self.app.screen is self:
            step = self._steps[self.query_one(PageMenu).highlighted or 0]
            self.app.push_screen(step.screen(partial(finish_step, self.rules, step)))


class CribScreen(Page[None]):
    TITLE = "Crib sheet"
    HELP = (
        "The lines of the rule book that a first night turns on. e writes them as a page to print."
    )
    DEFAULT_CSS = "CribScreen Column { max-height: 100%; } CribScreen Pager { height: 1fr; }"
    BINDINGS = [
        Binding("space,down,pagedown", "turn_page(1)", "more"),
        Binding("up,pageup", "turn_page(-1)", show=False),
        Binding("e", "export", "export", tooltip="Write it as a page to print"),
    ]

    def __init__(self, rules: Ruleset, finished: Finished = lambda: None) -> None:
        super().__init__()
        self.rules, self.sub_title, self._finished = rules, rules.name, finished

    def body(self) -> ComposeResult:
        yield Column(Pager())

    def on_mount(self) -> None:
        paragraphs = (labelled(label, text) for label, text in crib(self.rules))
        self.query_one(Pager).show([*paragraphs, Block(), Block(FOOTNOTE, "dim")])
        self._finished()

    def action_turn_page(self, by: int) -> None:
        self.query_one(Pager).turn_page(by)

    def action_export(self) -> None:
        self.export("crib sheet", f"{self.rules.name} crib", ".txt", crib_text(self.rules))
