"""A list of labelled values, each changed in place with the arrow keys."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from textual.binding import Binding
from textual.content import Content
from textual.message import Message
from textual.widgets import OptionList

from holdem_tui.tui.widgets.menu import Options

T = TypeVar("T")
_LABEL_WIDTH = 18


class Row(NamedTuple):
    """Left and right call `step` with -1 or 1. Enter calls `edit`, or else steps on."""

    label: str
    value: str = ""
    note: str = ""
    step: Callable[[int], object] | None = None
    edit: Callable[[], object] | None = None


class Form(Options):
    DEFAULT_CSS = """
    Form, Form:focus {
        height: auto; border: none; padding: 0; background: $background; background-tint: 0%;
        text-wrap: nowrap; text-overflow: ellipsis;
    }
    """
    BINDINGS = [
        Binding("left", "step(-1)", show=False),
        Binding("right", "step(1)", "change", key_display="←→"),
    ]

    class Moved(Message):
        def __init__(self, row: Row) -> None:
            super().__init__()
            self.row = row

    def __init__(self) -> None:
        super().__init__()
        self._rows: Sequence[Row] = ()

    def show(self, rows: Sequence[Row]) -> None:
        place, self._rows = self.highlighted or 0, rows
        self.set_options([_line(row) for row in rows])
        self.highlighted = min(place, len(rows) - 1)

    def action_step(self, by: int) -> None:
        if self.highlighted is not None and (step := self._rows[self.highlighted].step):
            self.screen.call_later(self._unless_covered, partial(step, by))

    def _unless_covered(self, change: Callable[[], object]) -> None:
        """An earlier key may have opened a dialog since this one was pressed."""
        if self.is_attached and self.screen.is_active:
            change()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        if self.highlighted is not None and (edit := self._rows[self.highlighted].edit):
            self.screen.call_later(self._unless_covered, edit)
        else:
            self.action_step(1)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        event.stop()
        if self.highlighted is not None:
            self.post_message(self.Moved(self._rows[self.highlighted]))


def stepped(options: Sequence[T], current: T, by: int) -> T:
    return options[(options.index(current) + by) % len(options) if current in options else 0]


def _line(row: Row) -> Content:
    if not row.value:
        return Content.styled(f" {row.label}", "bold")
    left, right = ("‹ ", " ›") if row.step else ("  ", "")
    label = Content(row.label).truncate(_LABEL_WIDTH, ellipsis=True, pad=True)
    return Content.assemble(" ", label, (left, "dim"), (row.value, "bold"), (right, "dim"))
