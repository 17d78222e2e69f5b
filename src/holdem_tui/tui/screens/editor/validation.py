"""Live validation: of a value as it is typed, and of the whole draft."""

from collections.abc import Callable, Sequence
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Input, Static

from holdem_tui.ai.model.interruption import stop_if_interrupted
from holdem_tui.errors import HoldemError
from holdem_tui.rules.editing.draft import Draft
from holdem_tui.rules.loading.nearest import nearest_that_works
from holdem_tui.rules.validation.problems import Problem
from holdem_tui.text import counted
from holdem_tui.tui.shell.dialogs import Dialog
from holdem_tui.tui.shell.jobs import Job


class ValueDialog(Dialog[Draft]):
    """Gives `attempt(text)`. A value of the wrong type stays here; one that clashes is kept."""

    AUTO_FOCUS = "Input"
    DEFAULT_CSS = "ValueDialog #verdict { height: 4; } ValueDialog #nearest { height: 1; }"
    BINDINGS = [
        Binding("enter", "submit", "OK", priority=True),
        Binding("tab", "nearest", "take the nearest", priority=True),
    ]

    def __init__(
        self,
        title: str,
        text: str,
        draft: Draft,
        attempt: Callable[[str], Draft],
        value: str,
        *,
        begun: str = "",
    ) -> None:
        """`begun` is what has been typed already, in place of `value`."""
        super().__init__(title, text)
        self._known = {problem.sentence for problem in draft.problems()}
        self._attempt = attempt
        self._rules, self._was = draft.ruleset(), value
        self._field = Input(begun or value, max_length=500, select_on_focus=not begun)
        self._verdict, self._offer = Static(id="verdict"), Static(id="nearest")
        self._search: Job | None = None
        self._nearest: str | None = None

    def body(self) -> ComposeResult:
        yield self._field
        yield self._verdict
        yield self._offer

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "nearest" or self._nearest is not None

    def action_nearest(self) -> None:
        self._field.value = ""
        self.type_ahead(self._nearest or "")

    def type_ahead(self, character: str) -> None:
        """Take a key that was pressed before the field had the focus."""
        self._field.value += character
        self._field.cursor_position = len(self._field.value)

    def on_key(self, event: events.Key) -> None:
        if event.is_printable and event.character:
            self.type_ahead(event.character)

    def on_input_changed(self, event: Input.Changed) -> None:
        if event.value != self._field.value:
            return  # More has been typed since.
        if self._search:
            self._search.cancel()
        self._show_nearest(None)
        draft = self._judge(event.value)
        if draft is None or self._new_problems(draft):
            self._search = self.start_job(partial(self._seek, event.value), self._show_nearest)

    def action_submit(self) -> None:
        if draft := self._judge(self._field.value):
            self.close(draft)

    def _judge(self, typed: str) -> Draft | None:
        try:
            draft = self._attempt(typed)
        except HoldemError as error:
            self._verdict.update(Content.styled(f"No: {error.message}", "$error"))
            return None
        if new := self._new_problems(draft):
            more = f" (and {len(new) - 1} more)" if len(new) > 1 else ""
            self._verdict.update(
                Content.styled(f"That leaves a problem: {new[0]}{more}", "$warning")
            )
        else:
            self._verdict.update(Content.styled("That works.", "$success"))
        return draft

    def _new_problems(self, draft: Draft) -> list[str]:
        return [one.sentence for one in draft.problems() if one.sentence not in self._known]

    def _seek(self, refused: str, job: Job) -> str | None:
        def works(typed: str) -> bool:
            stop_if_interrupted()
            try:
                return not self._new_problems(self._attempt(typed))
            except HoldemError:
                return False

        return nearest_that_works(refused, self._was, self._rules, works)

    def _show_nearest(self, value: str | None) -> None:
        self._nearest = value
        offer = Content.assemble("The nearest that would do is ", (value or "", "bold"), ".")
        self._offer.update(offer if value else "")
        self.refresh_bindings()


class DraftStatus(Static):
    DEFAULT_CSS = "DraftStatus { height: auto; min-height: 2; max-height: 4; padding: 0 1; }"

    def show(self, problems: Sequence[Problem], first: Problem | None, fine: str | Content) -> None:
        """`first` is the problem nearest the cursor."""
        if not problems:
            self.update(Content.assemble(("OK ", "bold $success"), fine))
            return
        count = counted(len(problems), "problem")
        sentence = (first or problems[0]).sentence
        self.update(Content.assemble((f"{count}: ", "bold $error"), (sentence, "$error")))
