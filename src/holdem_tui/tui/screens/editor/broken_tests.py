"""The tests that a draft breaks: finding them, and showing why."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import OptionList, Static

from holdem_tui.ai.model.interruption import stop_if_interrupted
from holdem_tui.poker.cards import card_symbol
from holdem_tui.rules.loading.load import Loaded
from holdem_tui.text import counted, excerpt, printable
from holdem_tui.tui.shell.page import Page
from holdem_tui.tui.widgets.lists import LineList

if TYPE_CHECKING:
    from holdem_tui.learn.failures import Account

_NAMED = 2


class Broken(NamedTuple):
    name: str
    title: str
    is_yours: bool
    accounts: Sequence["Account"]


class Verdict(NamedTuple):
    tests: int
    broken: Sequence[Broken]

    @property
    def words(self) -> Content:
        """To follow another sentence."""
        if not self.broken:
            return Content(f" They pass {counted(self.tests, 'test')}." if self.tests else "")
        names = ", ".join(excerpt(one.name, 28) for one in self.broken[:_NAMED])
        more = f" and {len(self.broken) - _NAMED} more" * (len(self.broken) > _NAMED)
        count = f" They break {len(self.broken)} of {counted(self.tests, 'test')}"
        return Content.assemble((count, "bold $warning"), f": {names}{more}. b shows why.")


def verdict_on(loaded: Loaded) -> Verdict:
    """It runs the tests of this ruleset and of those that it extends."""
    # The driver and the rule book are slow to import.
    from holdem_tui.learn.failures import account_of
    from holdem_tui.sandbox.rule_tests import failures_under, tests_for

    tests, broken = tests_for(loaded.files), []
    for test in tests:
        stop_if_interrupted()
        if failures := failures_under(test.situation, loaded.rules):
            accounts = [
                account_of(failure, loaded.rules, test.path, card_symbol) for failure in failures
            ]
            broken.append(Broken(test.path.stem, test.situation.title, test.is_yours, accounts))
    return Verdict(len(tests), broken)


class BrokenTestsScreen(Page[None]):
    TITLE = "Broken tests"
    HELP = (
        "A test is a situation that says what must happen. These are yours, and the house's "
        "worked examples, that fail under the rules being edited. That may be just what you meant. "
        "To write a test, play a hand in the sandbox, and save it from the director's chair."
    )
    AUTO_FOCUS = "OptionList"
    DEFAULT_CSS = """
    BrokenTestsScreen OptionList { height: auto; max-height: 5; background: $surface; }
    BrokenTestsScreen VerticalScroll { padding: 0 1; border-top: solid $panel; }
    """
    BINDINGS = [Binding("space", "turn_page", "read on", tooltip="Read on, or go back to the top")]

    def __init__(self, broken: Sequence[Broken]) -> None:
        super().__init__()
        self._broken = broken
        self._account = Static()

    def body(self) -> ComposeResult:
        yield LineList(
            *(
                Content.assemble(
                    (" yours  " if one.is_yours else " house  ", "dim"),
                    (printable(one.title or one.name), "bold"),
                )
                for one in self._broken
            )
        )
        yield VerticalScroll(self._account, can_focus=False)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        broken = self._broken[event.option_index]
        first, self.sub_title = broken.accounts[0], printable(f"{broken.name}.toml")
        lines = [Content.styled(printable(one.message), "bold $warning") for one in broken.accounts]
        lines += [self.look.with_cards(paragraph) for paragraph in first.why]
        lines += [Content(), Content.styled(first.seats, "dim")]
        lines += [self.look.with_cards(line) for line in first.log]
        self._account.update(Content("\n").join(lines))
        self.query_one(VerticalScroll).scroll_home(animate=False)

    def action_turn_page(self) -> None:
        page = self.query_one(VerticalScroll)
        (page.scroll_home if page.is_vertical_scroll_end else page.scroll_page_down)(animate=False)
