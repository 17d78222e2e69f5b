"""Practising one moment of a tournament: each try is scored, and one key deals another."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center
from textual.content import Content
from textual.widgets import Static

from holdem_tui import chance
from holdem_tui.coach.practice import (
    MOMENTS,
    STACKS,
    Stack,
    big_blinds_of,
    practice,
    score,
    stack_from,
)
from holdem_tui.coach.progress.report import Tally
from holdem_tui.exports import table_lines
from holdem_tui.play.session import Session
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.text import ordinal
from holdem_tui.tui.screens.game import PracticeMode
from holdem_tui.tui.screens.rulesets import known_rulesets, ruleset_dialog, usual_ruleset
from holdem_tui.tui.screens.table import TableScreen
from holdem_tui.tui.shell.dialogs import Choice, ChoiceDialog, PromptDialog
from holdem_tui.tui.shell.jobs import Job
from holdem_tui.tui.shell.page import Page
from holdem_tui.tui.widgets.lists import PageMenu, menu_line

_ABOUT = (
    "Opponents play a night up to the moment that you pick, and you take over one of their "
    "seats. At the table, n deals another. The coach scores each try by what your mistakes cost."
)
_HEADINGS = ("Try", "stack", "finish", "decisions", "mistakes", "lost")
_TRIES_LISTED = 8


class ScoredMode(PracticeMode):
    """It calls `ended` when the person is out, or has won."""

    def __init__(self, session: Session, title: str, ended: Callable[[], object]) -> None:
        super().__init__(session, title)
        self._ended = ended
        self.big_blinds = big_blinds_of(session)
        self._score: Tally | None = None

    def game_over(self) -> None:
        super().game_over()
        self._ended()

    def show_score(self, score: Tally | None) -> None:
        """None while it is being worked out."""
        self._score = score
        if self.host.is_attached:
            self.view.action_bar.banner = f"lost {score.cost:.1f} BB" if score else "scoring..."
            self.view.action_bar.repaint()

    @property
    def row(self) -> tuple[str, ...]:
        finish = ordinal(self.view.playback.game.place()) if self.is_done else "left"
        figures = ("", "", "scoring...")
        if score := self._score:
            figures = (str(score.decisions), str(score.mistakes), f"{score.cost:.1f} BB")
        return f"{self.big_blinds:.0f} BB", finish, *figures


class PracticeScreen(Page[None]):
    TITLE = "Practice"
    HELP = f"{_ABOUT} There, e reviews your decisions so far."
    AUTO_FOCUS = "PageMenu"
    DEFAULT_CSS = """
    PracticeScreen Center > Static { width: 78; height: auto; min-height: 3; padding: 0 1; }
    PracticeScreen #status { margin-top: 1; min-height: 2; color: $accent; }
    """
    BINDINGS = [
        Binding("enter", "choose", "deal", priority=True),
        *(Binding(str(n + 1), f"choose({n})", show=False) for n in range(len(MOMENTS))),
        Binding("s", "choose_stack", "stack", tooltip="Choose your stack"),
        Binding("r", "choose_rules", "other rules", tooltip="Practise another league"),
    ]

    def __init__(self, rules: Ruleset | None = None, seed: int | None = None) -> None:
        super().__init__()
        self.rules = rules or usual_ruleset("tournament")
        self._seed = chance.fresh_seed() if seed is None else seed
        self._job: Job | None = None
        self._stack: Stack = "any"
        self._tries: list[ScoredMode] = []

    def body(self) -> ComposeResult:
        yield Center(Static(Content(_ABOUT)))
        lines = (menu_line(f"{n:2}", *words) for n, words in enumerate(MOMENTS.values(), 1))
        yield Center(PageMenu(*lines))
        yield Center(Static(id="status", markup=False))
        yield Center(Static(id="tries"))

    def on_mount(self) -> None:
        self._show()

    def _show(self) -> None:
        stack = self._stack if isinstance(self._stack, str) else f"{self._stack} BB"
        self.sub_title = f"{self.rules.name} | stack: {stack}"
        rows = [(str(n), *mode.row) for n, mode in enumerate(self._tries, 1)][-_TRIES_LISTED:]
        heading, *lines = table_lines([_HEADINGS, *rows], right=range(1, len(_HEADINGS)))
        tries = Content.assemble((heading, "bold"), "\n", "\n".join(lines))
        self.query_one("#tries", Static).update(tries if rows else "")

    def on_option_list_option_selected(self) -> None:
        self.action_choose()

    def action_choose(self, index: int | None = None) -> None:
        menu = self.query_one(PageMenu)
        menu.highlighted = index = (menu.highlighted or 0) if index is None else index
        self._stop()
        self._seed = chance.derive(self._seed, "another")
        moment, you = list(MOMENTS)[index], self.holdem.settings.name
        deal = partial(practice, self.rules, moment, you, self._seed, stack=self._stack)
        self._job = self.start_job(
            lambda job: deal(report=job.report),
            lambda session: self._sit_down(session, MOMENTS[moment][0]),
            progress=lambda left: self._status(f"Playing a night: {left} players left..."),
            failed=self._fail,
        )

    def _status(self, words: str) -> None:
        self.query_one("#status", Static).update(words)

    def _stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None
        self._status("")

    def _fail(self, error: Exception) -> None:
        self._stop()
        raise error

    def _sit_down(self, session: Session, title: str) -> None:
        self._stop()
        if self.app.screen is self:
            title = f"Practice: {title.lower()}"
            mode: ScoredMode = ScoredMode(session, title, lambda: self._score(mode))
            self.app.push_screen(TableScreen(mode), lambda _: self._stand_up(mode))

    def _stand_up(self, mode: ScoredMode) -> None:
        self._score(mode)
        if mode.wants_another:
            self.action_choose()

    def _score(self, mode: ScoredMode) -> None:
        hands, you = list(mode.hands_played()), mode.session.person or ""
        if mode in self._tries or not hands:
            return

        def show(found: Tally | None) -> None:
            mode.show_score(found)
            self._show()

        self._tries.append(mode)
        show(None)
        self.start_job(lambda _: score(hands, you), show)

    def action_back(self) -> None:
        if self._job:
            self._stop()
        else:
            self.close()

    def action_choose_rules(self) -> None:
        self._stop()
        leagues = [rules for rules in known_rulesets().values() if not rules.is_cash]
        self.ask(ruleset_dialog(leagues, self.rules), self._change)

    def _change(self, rules: Ruleset) -> None:
        self.rules = rules
        self._show()

    def action_choose_stack(self) -> None:
        self._stop()
        choices: list[Choice[Stack]] = [
            *(Choice[Stack](name, name.capitalize(), note) for name, note in STACKS.items()),
            Choice("typed", "Another", "So many big blinds"),
        ]
        self.ask(ChoiceDialog("Your stack", choices, current=self._stack), self._change_stack)

    def _change_stack(self, stack: Stack) -> None:
        if stack == "typed":
            prompt = PromptDialog("Your stack", "In big blinds, such as 12.", stack_from)
            self.ask(prompt, self._change_stack)
        else:
            self._stack = stack
            self._show()
