"""Finding a name by typing its start, with every key taken in the order in which it was pressed."""

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.widget import Widget

from holdem_tui.text import printable
from holdem_tui.tui.shell.base import BaseScreen, Result
from holdem_tui.tui.widgets.lists import LineList

# A thousand names, pasted.
_LONGEST_LINE = 50_000


class _Line(Widget):
    DEFAULT_CSS = "_Line { height: 1; padding: 0 1; background: $panel; text-wrap: nowrap; }"
    text = prompt = ""

    def render(self) -> Content:
        shown = self.text[-max(self.size.width - 1, 1) :]
        return Content.assemble(
            (shown, "bold"), ("█", "$accent"), ("" if shown else self.prompt, "dim")
        )


class NameList(LineList, can_focus=False):
    pass


class Typeahead(BaseScreen[Result]):
    """Show `line` and `names`, and write `list_names()`. Give no binding priority.

    Textual's own box would not do: a quick enter overtakes the letters before it, and letters that
    come before the box has the focus are lost.
    """

    AUTO_FOCUS = ""
    PICK_KEYS = [
        Binding("up", "move(-1)", "pick", key_display="↑↓"),
        Binding("down", "move(1)", show=False),
        Binding("pageup", "move(-10)", show=False),
        Binding("pagedown", "move(10)", show=False),
    ]

    def set_up_typeahead(self, prompt: str) -> None:
        self.line, self.names = _Line(), NameList()
        self.line.prompt = prompt

    @property
    def typed(self) -> str:
        return self.line.text.strip()

    def retype(self, text: str) -> None:
        self.line.text = text[:_LONGEST_LINE]
        self.line.refresh()
        self.list_names()

    def list_names(self) -> None:
        raise NotImplementedError

    def action_move(self, by: int) -> None:
        names, at = self.names, self.names.highlighted
        if names.option_count:
            names.highlighted = 0 if at is None else max(0, min(at + by, names.option_count - 1))

    async def on_key(self, event: events.Key) -> None:
        event.stop()
        event.prevent_default()
        if not self.is_active:
            return
        bound = self.active_bindings.get(event.key)
        if bound and bound.node is self:
            await self.app.run_action(bound.binding.action, self)
        elif event.key == "backspace":
            self.retype(self.line.text[:-1])
        elif event.is_printable and event.character:
            self.retype(self.line.text + event.character)

    def on_paste(self, event: events.Paste) -> None:
        """A spreadsheet's column becomes a list with commas."""
        event.stop()
        lines = (" ".join(line.split()) for line in event.text.splitlines())
        self.retype(self.line.text + printable(", ".join(filter(None, lines))))
