"""Explanations at the table: of a line of the log, and of a refused move."""

from collections.abc import Iterable

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, VerticalScroll
from textual.content import Content
from textual.widgets import OptionList

from holdem_tui.errors import IllegalAction
from holdem_tui.history.narration.line import Line
from holdem_tui.learn.book import rule_book
from holdem_tui.learn.introduction import introduction
from holdem_tui.learn.topics.topic import Topic
from holdem_tui.learn.turn import options, terms
from holdem_tui.learn.why import explain, explain_refusal, last_ruling
from holdem_tui.poker.cards import card_symbol
from holdem_tui.poker.rulings import Ruling
from holdem_tui.poker.view import View
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.tui.screens.rulebook.book import BookScreen
from holdem_tui.tui.screens.rulebook.prose import (
    Block,
    Pager,
    Prose,
    explanation_blocks,
)
from holdem_tui.tui.shell.dialogs import MessageDialog
from holdem_tui.tui.shell.page import Page
from holdem_tui.tui.widgets.lists import LineList

_MAX_LISTED = 300
# Marks, not colours: a colour may not show on the highlighted line.
_MARKS = {"heading": "", "ruling": "• ", "result": "• "}


class WhyScreen(Page[None]):
    TITLE = "Why?"
    HELP = (
        "Pick any line of the log to see why it happened, with that hand's own numbers, and the "
        "rule behind it. In the rule, house marks what the house prints, ours a default that we "
        "chose, and yours a change that you made."
    )
    AUTO_FOCUS = "OptionList"
    DEFAULT_CSS = """
    WhyScreen LineList { height: 6; padding: 0 1; background: $surface; }
    WhyScreen Pager { height: 1fr; margin-top: 1; }
    WhyScreen.-wide Container { layout: horizontal; }
    WhyScreen.-wide LineList { width: 38%; height: 100%; }
    """
    BINDINGS = [
        Binding("up", "step(-1)", "line", key_display="↑↓", priority=True, tooltip="Pick a line"),
        Binding("down", "step(1)", show=False, priority=True),
        Binding("left", "jump(-1)", "ruling", key_display="←→", priority=True,
                tooltip="The ruling before, or after"),
        Binding("right", "jump(1)", show=False, priority=True),
        Binding("space", "turn_page(1)", "more", tooltip="Read on"),
        Binding("b", "book", "rule book"),
        Binding("w", "back", show=False),
    ]  # fmt: skip

    def __init__(
        self,
        lines: Iterable[Line],
        rules: Ruleset | None,
        viewer: str | None,
        at: int | None = None,
        turn: list[Block] | None = None,
    ) -> None:
        """With `turn`, it opens on that, as a line after the last."""
        super().__init__()
        self._lines, self._rules, self._viewer = list(lines), rules, viewer
        self._book = rule_book(rules) if rules else []
        self._turn = turn
        self._start = len(self._lines) if turn else last_ruling(self._lines) if at is None else at
        self._first = max(0, min(self._start, len(self._lines) - _MAX_LISTED))
        self._rule: Ruling | Topic = Ruling.NONE

    def body(self) -> ComposeResult:
        with Container():
            now = [Content.styled("• Your turn: the options, and the words on screen", "bold")]
            yield LineList(*map(self._worded, self._lines[self._first :]), *now * bool(self._turn))
            yield Pager()

    def _worded(self, line: Line) -> Content:
        words = self.look.with_cards(_MARKS.get(line.tone, "  ") + line.text(card_symbol))
        return words.stylize_before("bold") if line.tone in _MARKS else words

    def on_mount(self) -> None:
        if self._lines or self._turn:
            self.query_one(OptionList).highlighted = self._start - self._first
        else:
            self.query_one(Pager).show([Block("Nothing has happened yet.")])

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "book" or self._rules is not None

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        index = self._first + event.option_index
        if self._turn and index == len(self._lines):
            self._rule = Ruling.NONE
            self.query_one(Pager).show(self._turn)
            return
        explanation = explain(self._lines, index, self._viewer, self._rules)
        self._rule = explanation.rule
        heading = Block(self._lines[index].text(card_symbol), "bold")
        self.query_one(Pager).show([heading, Block(), *explanation_blocks(explanation, self._book)])

    def action_step(self, by: int) -> None:
        log = self.query_one(OptionList)
        if log.highlighted is not None:
            log.highlighted = min(max(log.highlighted + by, 0), log.option_count - 1)

    def action_jump(self, by: int) -> None:
        log = self.query_one(OptionList)
        for index in range((log.highlighted or 0) + by, log.option_count if by > 0 else -1, by):
            line = self._lines[self._first + index :][:1]
            if not line or line[0].tone in ("ruling", "result"):
                log.highlighted = index
                return

    def action_turn_page(self, by: int) -> None:
        self.query_one(Pager).turn_page(by)

    def action_book(self) -> None:
        self.app.push_screen(BookScreen(self._rules, self._rule))


def turn_blocks(view: View, shown: str) -> list[Block]:
    """The options of the seat to act, the terms in the text that is `shown`, and the game."""
    sections = {
        "Your options": options(view),
        "On the screen": terms(view, shown),
        view.game.title: introduction(view.game).items(),
    }
    blocks = []
    for heading, entries in sections.items():
        blocks.append(Block(heading, "bold $accent"))
        blocks += [Block(f"{term}: {text}", lead=len(term)) for term, text in entries]
        blocks.append(Block())
    return blocks


class ProseDialog(MessageDialog):
    AUTO_FOCUS = "#words"
    DEFAULT_CSS = "ProseDialog > #box { width: 78; }"

    def __init__(self, title: str, blocks: Iterable[Block]) -> None:
        super().__init__(title)
        self.prose = Prose(blocks)

    def body(self) -> ComposeResult:
        yield VerticalScroll(self.prose, id="words")


class RefusalDialog(ProseDialog):
    """Why a move was refused."""

    BINDINGS = [Binding("w", "back", show=False)]

    def __init__(self, error: IllegalAction, view: View, rules: Ruleset) -> None:
        blocks = explanation_blocks(explain_refusal(error, view), rule_book(rules))
        super().__init__("Why not?", blocks)
