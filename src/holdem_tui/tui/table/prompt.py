"""A question in place of the action line: pick one, tick some, or type an amount."""

import asyncio
import re
import textwrap
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial

from textual import events
from textual.geometry import Size
from textual.keys import key_to_character

from holdem_tui.errors import HoldemError
from holdem_tui.learn.tasks.task import Answer, Scorecard, Task
from holdem_tui.poker.cards import DECK, card_symbol
from holdem_tui.tui.shell.parsing import cents_from, number_from
from holdem_tui.tui.table.controls import TOO_SOON, KeyGuard, now
from holdem_tui.tui.table.spans import Span, draw_ends, draw_spans, width_of, wrapped
from holdem_tui.tui.widgets.canvas import Canvas, CanvasWidget, fit

# As high as the action bar; or as that and the log together, on the smallest terminal.
_SHORT, _TALL = 4, 7
# A page of words, on the smallest terminal.
_WIDTH, _PAGE_LINES = 78, 5
_LONGEST_AMOUNT, _MOST_CHIPS = 16, 10**15
_CROWDED_LABEL = 13
_CARDS = {card_symbol(card): card for card in DECK}
# These keep their meaning while a question is up.
_PASSED_ON = ("?", "w", "l", "+", "=", "-")


@dataclass
class Prompt:
    """The reply is a button's key; the keys ticked, if `is_multiple`; or what `parse` gives."""

    heading: str
    words: str
    buttons: Mapping[str, str] = field(default_factory=dict)
    is_multiple: bool = False
    parse: Callable[[str], int] | None = None
    # What stands before the box, such as a dollar sign.
    unit: str = ""
    # In the box. The first key typed replaces it.
    suggested: str = ""
    typed: str = ""
    ticked: frozenset[str] = frozenset()

    def press(self, key: str) -> Answer | str | None:
        """Raises `HoldemError` for a key that does nothing."""
        if key in self.buttons and self.is_multiple:
            self.ticked ^= {key}
        elif key in self.buttons:
            return key
        elif self.is_multiple:
            if key == "enter" and self.ticked:
                return self.ticked
            if key != "a":
                raise HoldemError("Tick each by its key, then press enter.")
            self.ticked = (
                frozenset() if self.ticked == set(self.buttons) else frozenset(self.buttons)
            )
        elif self.parse is None:
            raise HoldemError("Press one of the keys in brackets.")
        elif key == "enter":
            return self.parse(self.typed or self.suggested)
        elif key == "backspace" or key in tuple("0123456789.,$"):
            typed = self.typed[:-1] if key == "backspace" else self.typed + key
            self.typed, self.suggested = typed[:_LONGEST_AMOUNT], ""
        else:
            raise HoldemError("Type an amount, then press enter.")
        return None

    def controls(self) -> list[list[Span]]:
        """The spans of each, which stay on one row."""
        found = []
        if self.parse:
            text = (
                Span(self.suggested, "lit") if self.suggested else Span(f"{self.typed}_", "strong")
            )
            found += [
                [Span(f"{self.unit}[ ", "strong"), text, Span(" ]", "strong")],
                _button("enter", "OK"),
            ]
        for key, label in self.buttons.items():
            label = fit(label, _CROWDED_LABEL) if len(self.buttons) > 6 and key.isdigit() else label
            found.append(
                _button(key, label, is_ticked=key in self.ticked if self.is_multiple else None)
            )
        return found + [_button("a", "all"), _button("enter", "OK")] * self.is_multiple


def _button(key: str, label: str, *, is_ticked: bool | None = None) -> list[Span]:
    name = "esc" if key == "escape" else key
    tick = "" if is_ticked is None else "✓ " if is_ticked else "· "
    return [
        Span(f"[{name}] ", "accent", key=key, is_button=True),
        Span(tick + label, "lit" if is_ticked else "strong", key=key, is_button=True),
    ]


def amount_from(text: str, *, is_cash: bool) -> int:
    if is_cash:
        return cents_from(text)
    try:
        return number_from(text, 0, _MOST_CHIPS)
    except HoldemError:
        raise HoldemError("Type a whole number.") from None


def pages(words: str, lines: int) -> list[str]:
    """Whole sentences, as many at a time as fit so many lines of the smallest terminal."""
    found = [""]
    for sentence in re.split(r"(?<=[.?]) ", words):
        longer = f"{found[-1]} {sentence}".strip()
        if found[-1] and len(textwrap.wrap(longer, _WIDTH, break_on_hyphens=False)) > lines:
            found.append(sentence)
        else:
            found[-1] = longer
    return found


class PromptBar(CanvasWidget):
    """Ask inside `with bar.opened()`, so that a key typed ahead waits for the next question.

    `changed` is called when the bar comes, goes or changes its height.
    """

    DEFAULT_CSS = "PromptBar { height: auto; display: none; }"

    def __init__(self, changed: Callable[[], object] = lambda: None) -> None:
        super().__init__()
        self.prompt: Prompt | None = None
        # A word on the last answer, or on a key that did nothing. It stays until the next key.
        self.note = Span("")
        self._changed, self._guard = changed, KeyGuard()
        self._keys: asyncio.Queue[tuple[str, float]] | None = None

    @property
    def is_open(self) -> bool:
        return self._keys is not None

    @property
    def is_tall(self) -> bool:
        """Whether it needs the log's rows too, when it is as wide as the screen."""
        return len(self._rows(self.screen.size.width)) >= _SHORT

    @contextmanager
    def opened(self, *, is_sudden: bool = False) -> Iterator[None]:
        """If it `is_sudden`, a key that comes just then was meant for something else."""
        self._keys = keys = asyncio.Queue[tuple[str, float]]()
        if is_sudden:
            self._guard.unsettle(now())
        try:
            yield
        finally:
            if self._keys is keys:
                self._keys, self.note = None, Span("")
                self._show(None)

    def passes_on(self, key: str) -> bool:
        """Whether a key keeps its usual meaning, as function keys do."""
        is_named = len(key) > 1 and key not in ("enter", "space", "backspace", "tab")
        is_own = self.prompt is not None and key in self.prompt.buttons
        return not is_own and (is_named or key in _PASSED_ON)

    def press(self, key: str, time: float | None = None) -> bool:
        """Returns whether the key was taken."""
        if self._keys is None or self.passes_on(key):
            return False
        self._keys.put_nowait((key, now() if time is None else time))
        return True

    async def ask(self, prompt: Prompt) -> Answer | str:
        keys = self._keys
        assert keys is not None, "asked inside `opened`"
        self._show(prompt)
        while True:
            key, time = await keys.get()
            self.note = Span("")
            try:
                if self._guard.is_late(time):
                    self.note = Span(TOO_SOON, "bad")
                elif (reply := prompt.press(key)) is not None:
                    return reply
            except HoldemError as error:
                self.note = Span(error.message, "bad")
            self.repaint()

    async def tell(self, heading: str, words: str) -> None:
        for page in pages(words, _PAGE_LINES):
            await self.ask(Prompt(heading, page, {"space": "Go on"}))

    async def answers(self, heading: str, task: Task) -> bool:
        """Put a task, and return whether it was answered rightly."""
        parse = None if task.options else partial(amount_from, is_cash=task.is_cash)
        unit = "$" * task.is_cash
        reply = await self.ask(
            Prompt(heading, task.ask, task.options, task.is_multiple, parse, unit)
        )
        return task.right == (frozenset([reply]) if isinstance(reply, str) else reply)

    async def examine(self, heading: str, task: Task, card: Scorecard) -> None:
        """Put a task, mark it, and correct a slip."""
        began = now()
        if await self.answers(heading, task):
            card.mark(task.skill, now() - began)
            self.note = Span("Right.", "good")
            return
        question = re.split(r"(?<=\.) ", task.ask)[-1]
        card.mark(task.skill, now() - began, f"{question} {task.worded(task.right)}.")
        await self.tell("A SLIP", task.correction)

    def _show(self, prompt: Prompt | None) -> None:
        self.prompt, self.display = prompt, prompt is not None
        if self.is_attached:
            self._changed()
            self.repaint()
            self.refresh(layout=True)

    def _rows(self, width: int) -> list[list[Span]]:
        if self.prompt is None:
            return []
        rows: list[list[Span]] = [[]]
        for control in self.prompt.controls():
            gap = [Span("  ")] * bool(rows[-1])
            if gap and width_of(rows[-1] + gap + control) > width - 2:
                rows.append(control)
            else:
                rows[-1] += gap + control
        return wrapped(_with_cards(self.prompt.words), width - 2) + rows

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        rows = 1 + len(self._rows(width))
        return _SHORT if rows <= _SHORT else max(rows, _TALL)

    def paint(self, canvas: Canvas) -> None:
        if self.prompt is None:
            return
        canvas.write(0, 0, "─" * canvas.width, self.look.palette.accent)
        note = self.note._replace(text=self.note.text and f" {self.note.text} ")
        draw_ends(canvas, self.look, 0, [Span(f" {self.prompt.heading} ", "lit"), note], [])
        for y, row in enumerate(self._rows(canvas.width), 1):
            draw_spans(canvas, self.look, 1, y, row, self.press)


def _with_cards(words: str) -> Iterator[Span]:
    for piece in re.split(f"({'|'.join(_CARDS)})", words):
        yield Span(piece, card=_CARDS.get(piece))


def key_of(event: events.Key) -> str:
    """As the table names it: a character in lower case, or a name such as `space`."""
    character = event.character or key_to_character(event.key) or ""
    return (character if character.isprintable() and character.strip() else event.key).lower()
