"""The rule book, with its contents and a search, and two books side by side."""

from collections.abc import Iterator
from functools import cached_property

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, HorizontalGroup, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Input, OptionList, Static
from textual.widgets.option_list import Option

from holdem_tui.learn.book import BookEntry, entries_for, rule_book, search, side_by_side
from holdem_tui.learn.handout import handout
from holdem_tui.learn.topics.topic import Topic
from holdem_tui.poker.rulings import Ruling
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.tui.screens.rulebook.prose import Block, Legend, Pager, Prose, entry_blocks
from holdem_tui.tui.screens.rulesets import known_rulesets, ruleset_dialog, usual_ruleset
from holdem_tui.tui.shell.page import Page
from holdem_tui.tui.widgets.lists import LineList


class BookScreen(Page[None]):
    TITLE = "Rule book"
    HELP = (
        "The book is written from the rules in force, so its numbers are this game's own. Lines "
        "marked house are printed by the house. Lines marked ours fill its gaps: at a real "
        "table, ask before you rely on them.\n\nSearch for words, or for a rule's id such as "
        f"{Ruling.SHORT_ALL_IN}."
    )
    AUTO_FOCUS = "OptionList"
    DEFAULT_CSS = """
    BookScreen #contents { width: 31; background: $surface; }
    BookScreen.-wide #contents { width: 44; }
    BookScreen Input, BookScreen Input:focus { height: 1; border: none; background: $panel; }
    BookScreen LineList { height: 1fr; background: $surface; }
    """
    BINDINGS = [
        Binding("slash", "search", "search", key_display="/"),
        Binding("space", "turn_page(1)", "more", tooltip="Read on, in a long entry"),
        Binding("r", "choose_rules", "rules", tooltip="Read another game's rules"),
        Binding("s", "contrast", "side by side", tooltip="Where two games differ"),
        Binding("e", "export", "handout", tooltip="Write the book as a Markdown file"),
        Binding("pagedown", "turn_page(1)", show=False, priority=True),
        Binding("pageup", "turn_page(-1)", show=False, priority=True),
        Binding("enter,down", "leave_search", "pick a result", key_display="enter", priority=True),
    ]

    def __init__(
        self,
        rules: Ruleset | None = None,
        rule: Ruling | Topic = Ruling.NONE,
        *,
        is_searching: bool = False,
    ) -> None:
        super().__init__()
        self._opens_searching = is_searching
        self.rules = rules or usual_ruleset()
        self._book = rule_book(self.rules)
        self._first = next((entry.title for entry in entries_for(self._book, rule)), "")
        # One for each line of the contents: None is a chapter's heading.
        self._listed: list[BookEntry | None] = []

    def body(self) -> ComposeResult:
        with Horizontal():
            with Vertical(id="contents"):
                yield Input(placeholder="/ to search", max_length=60)
                yield LineList()
            yield Pager()
        yield Legend()

    def on_mount(self) -> None:
        self._list(self._first)
        if self._opens_searching:
            self.action_search()

    def _list(self, title: str = "") -> None:
        self.sub_title = self.rules.name
        query = self.query_one(Input).value.strip()
        options, self._listed, chapter = [], [], ""
        for entry in search(self._book, query):
            if entry.chapter != chapter and not query:
                chapter = entry.chapter
                options.append(Option(Content.styled(f" {chapter}", "bold $accent"), disabled=True))
                self._listed.append(None)
            options.append(Option(Content.assemble((f" {entry.id:4}", "dim"), entry.title)))
            self._listed.append(entry)
        contents = self.query_one(OptionList).set_options(options)
        titles = {entry.title: index for index, entry in enumerate(self._listed) if entry}
        contents.highlighted = titles.get(title, min(titles.values(), default=None))
        if not titles:
            nothing = Block(f"Nothing in these rules matches “{query}”.")
            self.query_one(Pager).show([nothing, Block(), *self._elsewhere()])

    @cached_property
    def _other_books(self) -> list[tuple[str, list[BookEntry]]]:
        return [(rules.name, rule_book(rules)) for rules in known_rulesets().values()]

    def _elsewhere(self) -> Iterator[Block]:
        """The games that have a rule on what is sought, when this one has none."""
        query = self.query_one(Input).value.strip()
        if query and not _has_rule_on(self._book, query):
            names = [name for name, book in self._other_books if _has_rule_on(book, query)]
            if names:
                yield Block(f"There are rules on this in: {'; '.join(names)}.", "$accent")
                yield Block("Press enter, then r, to read another game's.", "$accent")

    @property
    def entry(self) -> BookEntry | None:
        index = self.query_one(OptionList).highlighted
        return None if index is None else self._listed[index]

    def on_option_list_option_highlighted(self) -> None:
        if entry := self.entry:
            heading = Block(entry.heading, "bold $accent")
            blocks = [heading, Block(), *entry_blocks(entry), *self._elsewhere()]
            self.query_one(Pager).show(blocks)

    def on_input_changed(self) -> None:
        self._list()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        is_typing = isinstance(self.focused, Input)
        return {"search": not is_typing, "leave_search": is_typing}.get(action, True)

    def action_search(self) -> None:
        self.query_one(Input).focus()

    def action_leave_search(self) -> None:
        self.query_one(OptionList).focus()

    def action_back(self) -> None:
        box = self.query_one(Input)
        if box.has_focus or box.value:
            box.value = ""
            self.action_leave_search()
        else:
            self.close()

    def action_turn_page(self, by: int) -> None:
        self.query_one(Pager).turn_page(by)

    def action_choose_rules(self) -> None:
        self.ask(ruleset_dialog(self._all(), self.rules), self._open)

    def _all(self) -> list[Ruleset]:
        known = list(known_rulesets().values())
        return known if self.rules in known else [self.rules, *known]

    def _open(self, rules: Ruleset) -> None:
        title = self.entry.title if self.entry else ""
        self.rules, self._book = rules, rule_book(rules)
        self._list(title)

    def action_contrast(self) -> None:
        others = [rules for rules in self._all() if rules != self.rules]
        dialog = ruleset_dialog(others, None, f"{self.rules.name}, beside which?")
        self.ask(dialog, lambda other: self.app.push_screen(SideBySideScreen(self.rules, other)))

    def action_export(self) -> None:
        self.export("handout", f"{self.rules.name} rules", ".md", handout(self.rules))


def _has_rule_on(book: list[BookEntry], query: str) -> bool:
    return any(entry.id for entry in search(book, query))


class SideBySideScreen(Page[None]):
    TITLE = "Side by side"
    HELP = "Only what differs is listed. Scroll with the arrows, page up and page down."
    AUTO_FOCUS = "VerticalScroll"
    DEFAULT_CSS = """
    SideBySideScreen HorizontalGroup > * { width: 1fr; padding: 0 1; }
    SideBySideScreen #names { background: $surface; text-style: bold; padding-right: 1; }
    SideBySideScreen .subject { margin-top: 1; padding: 0 1; color: $accent; text-style: bold; }
    """
    BINDINGS = [Binding("space", "turn_page", "more", tooltip="Read on")]

    def __init__(self, left: Ruleset, right: Ruleset) -> None:
        super().__init__()
        self._sides = left, right

    def body(self) -> ComposeResult:
        yield HorizontalGroup(*(Static(Content(rules.name)) for rules in self._sides), id="names")
        contrasts = side_by_side(*self._sides)
        with VerticalScroll():
            if not contrasts:
                yield Static("These two play by the same rules.", classes="subject")
            for title, *entries in contrasts:
                yield Static(Content(title), classes="subject")
                yield HorizontalGroup(*(Prose(_blocks(entry)) for entry in entries))
        yield Legend()

    def action_turn_page(self) -> None:
        self.query_one(VerticalScroll).scroll_page_down(animate=False)


def _blocks(entry: BookEntry | None) -> Iterator[Block]:
    if entry and entry.parts:
        yield from entry_blocks(entry, is_spaced=False)
    else:
        yield Block("Nothing more." if entry else "Not in this game.", "dim")
