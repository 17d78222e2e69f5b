"""Choosing a file or a folder: by walking to it, by typing its path, or by dropping it in."""

import os
from pathlib import Path
from typing import NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Input, OptionList, Static

from holdem_tui.errors import cause_of
from holdem_tui.history.hand_files import is_folder
from holdem_tui.text import printable
from holdem_tui.tui.shell.dialogs import Dialog
from holdem_tui.tui.shell.parsing import path_from
from holdem_tui.tui.widgets.lists import SafeOptionList

_MOST_LISTED = 1000
_WIDTH = 72
_PROMPT = "Type to narrow the list, or type or drop a path"


class _Item(NamedTuple):
    label: str
    path: Path
    # Whether choosing it goes into it, and does not open it.
    is_entered: bool = False


class _Typed(Input):
    BINDINGS = [Binding("enter", "submit", "open")]


class FileDialog(Dialog[Path]):
    AUTO_FOCUS = "Input"
    DEFAULT_CSS = """
    FileDialog > #box { width: 78; }
    FileDialog #folder { margin-top: 1; color: $accent; }
    FileDialog #found { height: 11; text-wrap: nowrap; text-overflow: ellipsis; }
    FileDialog.-tall #found { height: 24; max-height: 24; }
    """
    BINDINGS = [
        Binding("up", "move(-1)", "pick", key_display="↑↓", priority=True),
        Binding("down", "move(1)", show=False, priority=True),
        Binding("pageup", "move(-10)", show=False, priority=True),
        Binding("pagedown", "move(10)", show=False, priority=True),
    ]

    def __init__(self, title: str, text: str, folder: Path, *, takes_folder: bool = False) -> None:
        super().__init__(title, text)
        self._takes_folder = takes_folder
        self._folder, self._items = folder, list[_Item]()
        self._typed = _Typed(placeholder=_PROMPT, max_length=1000, compact=True)
        self._list = SafeOptionList(id="found")
        self._list.can_focus = False

    def body(self) -> ComposeResult:
        yield Static(id="folder", markup=False)
        yield self._typed
        yield self._list
        yield Static(id="problem", markup=False)

    def on_mount(self) -> None:
        self._show()

    def on_input_changed(self) -> None:
        self._show()

    def _show(self) -> None:
        """The folder that the typed text points into, narrowed by the rest of that text."""
        text = self._typed.value.strip()
        path = Path(os.path.abspath(self._folder / path_from(text)))  # noqa: PTH100 - keeps links
        is_whole = not text or (is_folder(path) and (text[-1] in "/\\'\"" or os.sep in text))
        folder, part = (path, "") if is_whole or text in ("~", "..") else (path.parent, path.name)
        try:
            self._items, problem = _listed(folder, part, self._takes_folder), ""
        except (OSError, ValueError) as error:
            self._items, problem = [], f"{cause_of(error)}."
        if not self._items and not problem:
            problem = "Nothing here has such a name."
        shown = printable(str(folder))
        self.query_one("#folder", Static).update(
            shown if len(shown) <= _WIDTH else f"...{shown[3 - _WIDTH :]}"
        )
        self.query_one("#problem", Static).update(problem)
        self._list.set_options(
            Content.styled(f" {item.label}", "bold" if item.is_entered else "")
            for item in self._items
        )
        # Enter reads a whole folder only for someone who typed its path, or moved up to that line.
        first = next((at for at, item in enumerate(self._items) if item.path.parent == folder), 0)
        self._list.highlighted = (0 if text else first) if self._items else None

    def action_move(self, by: int) -> None:
        if self._items:
            self._list.highlighted = max(
                min((self._list.highlighted or 0) + by, len(self._items) - 1), 0
            )

    def on_input_submitted(self) -> None:
        self._choose(self._list.highlighted)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._choose(event.option_index)

    def _choose(self, index: int | None) -> None:
        if index is None or index >= len(self._items):
            return
        item = self._items[index]
        if item.is_entered:
            self._folder, self._typed.value = item.path, ""
            self._show()
        else:
            self.close(item.path)


def _listed(folder: Path, part: str, takes_folder: bool) -> list[_Item]:
    """Folders by name, and then files, the newest first. A name that is typed in full leads."""
    with os.scandir(folder) as scan:
        wanted = part.casefold()
        found = [
            entry
            for entry in scan
            if wanted in entry.name.casefold() and (entry.name[0] != "." or part[:1] == ".")
        ]
    folders = sorted((entry.name for entry in found if entry.is_dir()), key=str.casefold)
    files = sorted((e for e in found if e.is_file()), key=lambda entry: -entry.stat().st_mtime)
    items = [_Item(f"{printable(name)}{os.sep}", folder / name, True) for name in folders]
    items += [_Item(printable(entry.name), folder / entry.name) for entry in files]
    items.sort(key=lambda item: item.path.name != part)
    if part:
        return items[:_MOST_LISTED]
    above = [_Item(f"..{os.sep}", folder.parent, True)] if folder.parent != folder else []
    whole = [_Item("(everything in this folder)", folder)] if takes_folder else []
    return [*whole, *above, *items[:_MOST_LISTED]]
