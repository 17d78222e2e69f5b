"""Modal dialogs: a message, a yes or no, a line of text, a choice, help and the commands."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from rich.console import Group
from rich.table import Column, Table
from rich.text import Text
from textual import events
from textual.app import ComposeResult, SystemCommand
from textual.binding import Binding
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Input, OptionList, Static

from holdem_tui.errors import HoldemError
from holdem_tui.text import matching
from holdem_tui.tui.shell.base import BaseScreen, Result
from holdem_tui.tui.widgets.key_bar import COMMANDS, QUIT, KeyBar, either, keys_of
from holdem_tui.tui.widgets.lists import Menu, SafeOptionList
from holdem_tui.tui.widgets.look import as_rich_text

T = TypeVar("T")
_NUMBERED = 10
Body = str | Content | Group


class _Scroller(VerticalScroll):
    """The footer says when there is more than fits."""

    BINDINGS = [Binding("down", "scroll_down", "more", key_display="↑↓")]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "scroll_down" or self.show_vertical_scrollbar

    def watch_show_vertical_scrollbar(self) -> None:
        self.refresh_bindings()


class Dialog(BaseScreen[Result], ModalScreen[Result]):
    """Write `body()`. Titles and strings are plain text, never markup. Escape gives None."""

    DEFAULT_CSS = """
    Dialog { align: center middle; background: $background 55%; }
    Dialog:ansi { background: transparent; }
    Dialog > #box {
        width: 70; height: auto; max-height: 100%; padding: 1 2 0 2;
        border: round $accent; border-title-style: bold; background: $surface;
    }
    Dialog #words { height: auto; max-height: 19; }
    Dialog.-tall #words { max-height: 31; }
    Dialog KeyBar { dock: none; margin-top: 1; padding: 0; background: $surface; }
    Dialog OptionList { height: auto; max-height: 15; background: $surface; }
    Dialog #problem { color: $error; height: auto; }
    """
    BINDINGS = [Binding("escape", "back", "close")]

    def __init__(self, title: str, text: Body = "") -> None:
        super().__init__()
        self.heading, self.text = title, text

    def compose(self) -> ComposeResult:
        with Vertical(id="box") as box:
            box.border_title = Content(self.heading)
            if self.text:
                text = self.look.with_cards(self.text) if isinstance(self.text, str) else self.text
                yield _Scroller(Static(text), id="words")
            yield from self.body()
            yield KeyBar()

    def body(self) -> ComposeResult:
        yield from ()

    def action_back(self) -> None:
        self.close()


class MessageDialog(Dialog[None]):
    """Space does not close it, or someone skipping through hands would never see it."""

    DEFAULT_CSS = "MessageDialog > #box { width: 74; }"
    BINDINGS = [Binding("enter", "agree", "OK")]

    def action_agree(self) -> None:
        self.close()


class ConfirmDialog(Dialog[bool]):
    """Only `y` agrees, so that a repeated enter cannot."""

    BINDINGS = [Binding("y", "answer(True)", "yes"), Binding("n", "answer(False)", "no")]

    def action_answer(self, answer: bool) -> None:
        self.close(answer)


class _Field(Input):
    BINDINGS = [Binding("enter", "submit", "OK")]


class PromptDialog(Dialog[T]):
    """Gives `parse(text)`. If that raises `HoldemError`, the text stays, with the reason."""

    AUTO_FOCUS = "Input"

    def __init__(self, title: str, text: Body, parse: Callable[[str], T], value: str = "") -> None:
        super().__init__(title, text)
        self._parse, self._value = parse, value

    def body(self) -> ComposeResult:
        yield _Field(self._value, max_length=1000)
        yield Static(id="problem", markup=False)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        try:
            self.close(self._parse(event.value))
        except HoldemError as error:
            self.query_one("#problem", Static).update(error.message)


class Choice(NamedTuple, Generic[T]):
    """A line of a `ChoiceDialog`."""

    value: T
    label: str
    note: str = ""


class ChoiceDialog(Dialog[T]):
    """Gives the value of the choice. The first ten also answer to their numbers, 0 for ten.

    In a longer list, a letter goes to the next choice that starts with it.
    """

    AUTO_FOCUS = "OptionList"
    DEFAULT_CSS = """
    ChoiceDialog > #box { width: 78; }
    ChoiceDialog #words, ChoiceDialog.-tall #words { margin-bottom: 1; max-height: 12; }
    """
    BINDINGS = [Binding(str((n + 1) % 10), f"choose({n})", show=False) for n in range(_NUMBERED)]

    def __init__(
        self,
        title: str,
        choices: Sequence[Choice[T]],
        text: Body = "",
        current: T | None = None,
    ) -> None:
        super().__init__(title, text)
        self._choices, self._current = choices, current

    def body(self) -> ComposeResult:
        width = max((Content(choice.label).cell_length for choice in self._choices), default=0)
        longest = max((len(choice.note) for choice in self._choices), default=0)
        is_beside = width + longest <= 66
        options = Menu(
            *(
                Content.assemble(
                    f" {number % 10 if number <= _NUMBERED else ' '} ",
                    Content.styled(choice.label, "bold").truncate(width, pad=True),
                    ("  " if is_beside else "\n   ") if choice.note else "",
                    (choice.note, "dim"),
                )
                for number, choice in enumerate(self._choices, 1)
            )
        )
        values = [choice.value for choice in self._choices]
        options.highlighted = values.index(self._current) if self._current in values else 0
        yield options

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_choose(event.option_index)

    def on_key(self, event: events.Key) -> None:
        if len(self._choices) > _NUMBERED and event.character and event.character.isalpha():
            menu, labels = self.query_one(Menu), [choice.label for choice in self._choices]
            found = set(matching(event.character, (label[:1] for label in labels)))
            places = [at for at, label in enumerate(labels) if label[:1] in found]
            later = [at for at in places if at > (menu.highlighted or 0)]
            menu.highlighted = next(iter(later or places), menu.highlighted)

    def action_choose(self, index: int) -> None:
        if index < len(self._choices):
            self.close(self._choices[index].value)


_EVERYWHERE = [(either(COMMANDS), "Every command, by name"), (either(QUIT), "Save and quit")]


class HelpDialog(MessageDialog):
    """`text`, and then every key of `page`."""

    DEFAULT_CSS = "HelpDialog > #box { width: 78; }"
    BINDINGS = [Binding("question_mark,f1", "back", show=False)]

    def __init__(self, page: BaseScreen[Any], text: str) -> None:
        key_column = Column(justify="right", style=f"bold {page.look.palette.accent}")
        table = Table.grid(key_column, "", padding=(0, 2))
        for row in [(key.label, key.meaning) for key in keys_of(page)] + _EVERYWHERE:
            table.add_row(*map(Text, row))
        about = as_rich_text(page.look.with_cards(text.strip()))
        parts = Group(about, "", table) if about else Group(table)
        super().__init__(f"Help: {page.title}" if page.title else "Help", parts)


class _Search(Input):
    BINDINGS = [Binding("enter", "submit", "run")]


class CommandDialog(Dialog[SystemCommand]):
    """The command palette. Textual's own crashes on keys and clicks that overtake its search."""

    AUTO_FOCUS = "Input"
    DEFAULT_CSS = """
    CommandDialog > #box { width: 78; }
    CommandDialog Input { margin-bottom: 1; }
    CommandDialog #found { height: 15; text-wrap: nowrap; text-overflow: ellipsis; }
    """
    BINDINGS = [
        Binding("up", "move(-1)", "pick", key_display="↑↓", priority=True),
        Binding("down", "move(1)", show=False, priority=True),
    ]

    def __init__(self, commands: Iterable[SystemCommand], title: str = "Commands") -> None:
        super().__init__(title)
        self._commands = list(commands)
        self._found: list[SystemCommand] = []
        self._list = SafeOptionList(id="found")
        self._list.can_focus = False

    def body(self) -> ComposeResult:
        yield _Search(placeholder=f"Search for {self.heading.lower()}", max_length=60, compact=True)
        yield self._list

    def on_mount(self) -> None:
        self._find("")

    def on_input_changed(self, event: Input.Changed) -> None:
        self._find(event.value)

    def _find(self, query: str) -> None:
        words = query.casefold().split()
        found = [
            command
            for command in self._commands
            if all(word in f"{command.title} {command.help}".casefold() for word in words)
        ]
        start = words[0] if words else ""
        self._found = sorted(found, key=lambda each: not each.title.casefold().startswith(start))
        self._list.set_options(
            Content.assemble(f" {command.title}  ", (command.help, "dim"))
            for command in self._found
        )
        self._list.highlighted = 0 if found else None

    def action_move(self, by: int) -> None:
        if self._found:
            self._list.highlighted = ((self._list.highlighted or 0) + by) % len(self._found)

    def on_input_submitted(self) -> None:
        self._choose(self._list.highlighted)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._choose(event.option_index)

    def _choose(self, index: int | None) -> None:
        if index is not None and index < len(self._found):
            self.close(self._found[index])
