"""Practising one moment of a tournament: nothing is kept, and one key deals another night."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center
from textual.content import Content
from textual.widgets import Static

from holdem_tui import chance
from holdem_tui.coach.practice import MOMENTS, practice
from holdem_tui.play.session import Session
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.tui.screens.game import PracticeMode
from holdem_tui.tui.screens.rulesets import first_ruleset, known_rulesets, ruleset_dialog
from holdem_tui.tui.screens.table import TableScreen
from holdem_tui.tui.shell.jobs import Job
from holdem_tui.tui.shell.page import Page
from holdem_tui.tui.widgets.lists import PageMenu, menu_line

_ABOUT = (
    "Opponents play a night up to the moment that you pick, and you take over one of their "
    "seats. At the table, n deals another. Nothing is saved or scored."
)


class PracticeScreen(Page[None]):
    TITLE = "Practice"
    HELP = f"{_ABOUT} There, e reviews your decisions so far."
    AUTO_FOCUS = "PageMenu"
    DEFAULT_CSS = """
    PracticeScreen Center > Static { width: 78; height: auto; min-height: 3; padding: 0 1; }
    PracticeScreen #status { margin-top: 1; color: $accent; }
    """
    BINDINGS = [
        Binding("enter", "choose", "deal", priority=True),
        *(Binding(str(n + 1), f"choose({n})", show=False) for n in range(len(MOMENTS))),
        Binding("r", "choose_rules", "other rules", tooltip="Practise another league"),
    ]

    def __init__(self, rules: Ruleset | None = None, seed: int | None = None) -> None:
        super().__init__()
        self.rules = rules or first_ruleset()
        self._seed = chance.fresh_seed() if seed is None else seed
        self._job: Job | None = None

    def body(self) -> ComposeResult:
        yield Center(Static(Content(_ABOUT)))
        lines = (menu_line(f"{n:2}", *words) for n, words in enumerate(MOMENTS.values(), 1))
        yield Center(PageMenu(*lines))
        yield Center(Static(id="status", markup=False))

    def on_mount(self) -> None:
        self.sub_title = self.rules.name

    def on_option_list_option_selected(self) -> None:
        self.action_choose()

    def action_choose(self, index: int | None = None) -> None:
        menu = self.query_one(PageMenu)
        menu.highlighted = index = (menu.highlighted or 0) if index is None else index
        self._stop()
        self._seed = chance.derive(self._seed, "another")
        moment, you = list(MOMENTS)[index], self.holdem.settings.name
        rules, seed = self.rules, self._seed
        self._job = self.start_job(
            lambda job: practice(rules, moment, you, seed, cancel=job.cancelled, report=job.report),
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

    def _sit_down(self, session: Session | None, title: str) -> None:
        self._stop()
        if session and self.app.screen is self:
            mode = PracticeMode(session, title=f"Practice: {title.lower()}")
            self.app.push_screen(TableScreen(mode), lambda _: self._stand_up(mode))

    def _stand_up(self, mode: PracticeMode) -> None:
        if mode.wants_another:
            self.action_choose()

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
        self.rules, self.sub_title = rules, rules.name
