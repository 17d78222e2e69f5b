"""The quiz: a question, its answers, and then the reason."""

from collections.abc import Callable, Iterable, Iterator

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content

from holdem_tui import chance
from holdem_tui.coach.progress.course import count_answer
from holdem_tui.coach.progress.schedule import in_asking_order, note_answer
from holdem_tui.errors import HoldemError
from holdem_tui.learn.night_check import NightCheck
from holdem_tui.learn.quiz import questions
from holdem_tui.learn.quiz_table import QuizQuestion
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.tui.screens.rulebook.book import BookScreen
from holdem_tui.tui.screens.rulebook.prose import Block, Pager, Prose, rows_of
from holdem_tui.tui.screens.rulesets import known_rulesets, ruleset_dialog, usual_ruleset
from holdem_tui.tui.shell.dialogs import MessageDialog
from holdem_tui.tui.shell.page import Column, Page
from holdem_tui.tui.widgets.lists import PageMenu


class QuizScreen(Page[None]):
    TITLE = "Quiz"
    HELP = (
        "Answer with a number, or with the arrows and enter. Each question is dealt afresh and "
        "marked by the engine that runs the game, under the rules named at the top."
    )
    AUTO_FOCUS = "PageMenu"
    DEFAULT_CSS = """
    QuizScreen Column { max-width: 80; max-height: 24; }
    QuizScreen #question { padding: 1 2; }
    QuizScreen PageMenu { margin: 0 1; }
    QuizScreen Pager { height: 1fr; margin: 1 0 0 1; }
    """
    BINDINGS = [
        Binding("enter", "answer", "answer", priority=True),
        Binding("enter,space", "next", "next question", priority=True),
        *(Binding(str(n + 1), f"answer({n})", show=False) for n in range(4)),
        Binding("b", "book", "the rule", tooltip="Look up the rule behind the answer"),
        Binding("r", "choose_rules", "other rules", tooltip="Be asked about another game"),
        Binding("down,up,pagedown", "turn_page", "more", key_display="↓", priority=True),
    ]

    def __init__(self, rules: Ruleset | None = None, seed: int | None = None) -> None:
        super().__init__()
        self._seed = chance.fresh_seed() if seed is None else seed
        self.rules = rules or usual_ruleset()
        self._given: str | None = None

    def _begin(self) -> None:
        self._questions = self._new_questions()
        self._seed = chance.derive(self._seed, "next quiz")
        self._asked = self._right = 0
        self.action_next()

    def _new_questions(self) -> Iterator[QuizQuestion]:
        return questions(self.rules, self._seed, self._in_order)

    def _in_order(self, keys: Iterable[str]) -> list[str]:
        keys = list(keys)
        try:
            return in_asking_order(keys)
        except HoldemError as error:
            self.holdem.show_error(error)
            return keys

    def _score(self) -> str:
        return f": {self._right} right of {self._asked}" if self._asked else ""

    def _mark(self, *, is_right: bool) -> None:
        self._asked, self._right = self._asked + 1, self._right + is_right

    def body(self) -> ComposeResult:
        yield Column(Prose(id="question"), PageMenu(), Pager())

    def on_mount(self) -> None:
        self._begin()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        is_answered = self._given is not None
        if action == "turn_page":
            return is_answered and any(reader.max_scroll_y for reader in self.query(Pager))
        possible = {"answer": not is_answered, "next": is_answered, "book": is_answered}
        return possible.get(action, True)

    def _show(self) -> None:
        question = self.question
        self.sub_title = self.rules.name + self._score()
        facts = [*rows_of(question.facts), Block()] if question.facts else []
        self.query_one("#question", Prose).show([*facts, Block(question.ask, "bold")])
        menu = self.query_one(PageMenu).set_options(
            self._option(number, option) for number, option in enumerate(question.options, 1)
        )
        menu.highlighted = 0 if self._given is None else None
        self.query_one(Pager).show(() if self._given is None else self._verdict())
        self.call_after_refresh(self.refresh_bindings)

    def _option(self, number: int, option: str) -> Content:
        if self._given is None:
            return Content.assemble((f" {number}  ", "bold"), option)
        if option == self.question.right:
            return Content.styled(f" ✓  {option}", "bold $text-success")
        is_given = option == self._given
        return Content.styled(
            f" {'x' if is_given else ' '}  {option}", "$text-error" if is_given else "dim"
        )

    def _verdict(self) -> Iterator[Block]:
        if self._given == self.question.right:
            yield Block("Right.", "bold $text-success")
        else:
            yield Block("Not quite.", "bold $text-error")
        yield from map(Block, self.question.why.paragraphs)

    def on_option_list_option_selected(self) -> None:
        if self._given is None:
            self.action_answer()

    def action_answer(self, index: int | None = None) -> None:
        index = self.query_one(PageMenu).highlighted if index is None else index
        if index is None or index >= len(self.question.options):
            return
        self._given = self.question.options[index]
        is_right = self._given == self.question.right
        self._mark(is_right=is_right)
        self._show()
        count_answer(is_right=is_right)
        if self.question.key:
            note_answer(self.question.key, is_right=is_right)

    def action_next(self) -> None:
        self.question, self._given = next(self._questions), None
        self._show()

    def action_turn_page(self) -> None:
        self.query_one(Pager).turn_page(1)

    def action_book(self) -> None:
        self.app.push_screen(BookScreen(self.rules, self.question.why.rule))

    def action_choose_rules(self) -> None:
        self.ask(ruleset_dialog(known_rulesets().values(), self.rules), self._change)

    def _change(self, rules: Ruleset) -> None:
        self.rules = rules
        self._begin()


class CheckScreen(QuizScreen):
    """A quiz that ends, once each of its questions has been answered rightly."""

    TITLE = "The check"
    HELP = (
        "Questions on dealing, pots and conduct, starting with those that you have missed before. "
        "One that you miss now comes again at the end, dealt afresh."
    )

    def __init__(
        self, rules: Ruleset, seed: int | None = None, finished: Callable[[], object] = lambda: None
    ) -> None:
        super().__init__(rules, seed)
        self._finished = finished

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "choose_rules" and super().check_action(action, parameters)

    def _new_questions(self) -> Iterator[QuizQuestion]:
        self._check = NightCheck(self.rules, self._seed, self._in_order)
        return iter(lambda: self._check.waiting[0], None)

    def _score(self) -> str:
        return f": {len(self._check.waiting)} to go"

    def _mark(self, *, is_right: bool) -> None:
        self._check.mark(is_right=is_right)

    def action_next(self) -> None:
        if self._check.waiting:
            super().action_next()
            return
        size, missed = self._check.size, len(self._check.missed)
        text = f"{size - missed} of {size} were right the first time."
        text += " You have since put the rest right." * bool(missed)
        self.app.switch_screen(MessageDialog("You have passed", text))
        self._finished()
