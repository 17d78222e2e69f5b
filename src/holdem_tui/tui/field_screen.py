"""Choosing the opponents one by one."""

from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Static

from holdem_tui.ai.profile import load_profile, profile_names
from holdem_tui.errors import HoldemError
from holdem_tui.play.field import build_field
from holdem_tui.tui.page import Page
from holdem_tui.tui.widgets.form import Form, Row, stepped

_MOST_LISTED = 39


class FieldScreen(Page[list[str]]):
    TITLE = "Opponents"
    HELP = "Left and right change how an opponent plays. In a larger field, the list is repeated."
    AUTO_FOCUS = "Form"
    DEFAULT_CSS = """
    FieldScreen Form, FieldScreen Form:focus { margin: 1 2; height: 1fr; }
    FieldScreen #note { margin: 0 3; height: 3; color: $accent; }
    """
    BINDINGS = [Binding("escape", "back", "done", key_display="esc")]

    def __init__(self, field: list[str], person: str) -> None:
        super().__init__()
        self._field, self._is_changed = field[:_MOST_LISTED], False
        self._names = [
            entrant.name for entrant in build_field(len(self._field) + 1, (), person)[1:]
        ]

    def body(self) -> ComposeResult:
        yield Form()
        yield Static(id="note", markup=False)

    def on_mount(self) -> None:
        self._show()

    def on_form_moved(self, message: Form.Moved) -> None:
        try:
            note = load_profile(message.row.value).description
        except HoldemError as error:
            note = error.message
        self.query_one("#note", Static).update(note)

    def action_back(self) -> None:
        self.close(self._field if self._is_changed else None)

    def _show(self) -> None:
        seats = enumerate(zip(self._names, self._field, strict=True))
        rows = [Row(name, kind, step=partial(self._step, index)) for index, (name, kind) in seats]
        self.query_one(Form).show(rows)

    def _step(self, index: int, by: int) -> None:
        self._field[index] = stepped(profile_names(), self._field[index], by)
        self._is_changed = True
        self._show()
