"""The dialog that chooses players. It asks all of an entry's questions, so no key falls between."""

from collections.abc import Generator, Mapping
from typing import NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from holdem_tui.text import as_spelt, checked_name, clipped, listed, matching
from holdem_tui.tui.screens.desk.typeahead import Typeahead
from holdem_tui.tui.shell.base import T
from holdem_tui.tui.shell.dialogs import Dialog


class Pick(NamedTuple):
    """`notes` has the names on offer, in order, and a few words on each."""

    title: str
    notes: Mapping[str, str]
    # If several may be chosen: when to press tab.
    another: str = ""
    # A line that chooses nobody.
    nobody: str = ""
    takes_strangers: bool = False


# It is sent the names chosen for each `Pick`.
Picks = Generator[Pick, list[str], T]


class PlayerDialog(Dialog[T], Typeahead[T]):
    """Gives what `picks` returns."""

    AUTO_FOCUS = ""
    DEFAULT_CSS = """
    PlayerDialog > #box { width: 64; }
    PlayerDialog #chosen { color: $text-muted; }
    PlayerDialog #chosen.-news { color: $accent; text-style: bold; }
    PlayerDialog NameList { height: 10; margin-top: 1; }
    """
    BINDINGS = [
        Binding("enter", "choose", "OK"),
        Binding("tab", "another", "and another"),
        *Typeahead.PICK_KEYS,
    ]

    def __init__(self, picks: Picks[T]) -> None:
        self._picks, self._pick = picks, next(picks)
        super().__init__(self._pick.title)
        self.set_up_typeahead("Type the start of a name")
        self._status = Static(id="chosen", markup=False)
        self._chosen: list[str] = []
        # None is the line that chooses nobody more.
        self._listed: list[str | None] = []

    def body(self) -> ComposeResult:
        yield from (self._status, self.line, self.names)

    def on_mount(self) -> None:
        self.list_names()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "another" or bool(self._pick.another)

    def action_another(self) -> None:
        if self._take():
            self.retype("")

    def action_choose(self) -> None:
        if not self._take():
            return
        try:
            self._pick = self._picks.send(self._chosen)
        except StopIteration as end:
            self.close(end.value)
        else:
            self._chosen = []
            self.query_one("#box").border_title = Content(self._pick.title)
            self.retype("")
            self.refresh_bindings()

    def on_option_list_option_selected(self) -> None:
        self.action_choose()

    def list_names(self) -> None:
        pick, typed, chosen = self._pick, self.typed, self._chosen
        names = matching(typed, [name for name in pick.notes if name not in chosen])
        notes = {name: pick.notes[name] for name in names}
        if typed and pick.takes_strangers and not as_spelt(typed, names):
            notes[typed] = "not on the list"
        blank = "" if typed else "That is all" if chosen else pick.nobody
        self._listed = [*[None] * bool(blank), *notes]
        width = max((Content(name).cell_length for name in notes), default=0)
        lines = [Content.styled(f" {blank}", "italic")] * bool(blank)
        for name, note in notes.items():
            padded = Content(name).truncate(width, pad=True)
            lines.append(Content.assemble(" ", padded, (f"  {note}", "dim")))
        # With nothing typed, a stray enter must not choose whoever is first.
        is_meant = lines and (typed or blank or len(lines) == 1)
        self.names.set_options(lines).highlighted = 0 if is_meant else None
        so_far = f"{listed(chosen)}, and who else?" if chosen else pick.another
        self._status.update(so_far if lines or not typed else f"Nobody here is {clipped(typed)}.")
        self._status.set_class(bool(chosen) or not lines, "-news")

    def _take(self) -> bool:
        if (index := self.names.highlighted) is None or not self.is_active:
            return False
        if (name := self._listed[index]) is not None:
            self._chosen.append(checked_name(name))
        return True
