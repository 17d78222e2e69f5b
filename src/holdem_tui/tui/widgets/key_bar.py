"""A screen's key bindings as a person reads them, and the footer that shows them."""

from dataclasses import replace
from typing import Any, NamedTuple

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.dom import DOMNode
from textual.screen import Screen
from textual.widget import Widget

from holdem_tui.text import capitalised

_NAMES = {
    "escape": "esc", "question_mark": "?", "plus": "+", "minus": "-", "slash": "/", "f1": "F1",
    "pagedown": "PgDn", "pageup": "PgUp", "left": "←", "right": "→", "up": "↑", "down": "↓",
}  # fmt: skip
# These stand at the right of the footer, in this order.
_LAST = {"?": 1, "F1": 1, "esc": 2}

# On every screen. VS Code's terminal keeps ctrl+p, ctrl+q and F1 for itself, but not F2 and F4.
COMMANDS = Binding("ctrl+p,f2", "command_palette", show=False, priority=True)
QUIT = Binding("ctrl+q,f4", "quit", show=False, priority=True)


class Key(NamedTuple):
    label: str
    binding: Binding
    node: DOMNode
    enabled: bool

    @property
    def meaning(self) -> str:
        words = self.binding.tooltip or self.binding.description
        return capitalised(words)


def either(binding: Binding) -> str:
    """All the keys of a binding, such as "ctrl+q or F4"."""
    return " or ".join(key if "+" in key else key.upper() for key in binding.key.split(","))


def label_of(binding: Binding) -> str:
    first = binding.key.split(",")[0]
    return binding.key_display or _NAMES.get(first, first)


def keys_of(screen: Screen[Any]) -> list[Key]:
    """One for each action of ours; Textual's own keys for moving about are left out."""
    keys: dict[str, Key] = {}
    for node, binding, enabled, _ in screen.active_bindings.values():
        is_built_in = not binding.show and (node is not screen or binding.action.startswith("app."))
        if binding.description and not is_built_in and "copy_text" not in binding.action:
            keys.setdefault(binding.action, Key(label_of(binding), binding, node, enabled))
    # Textual's order depends on which keys the focused widget shares with the screen.
    declared = [
        binding.action
        for kind in reversed(type(screen).__mro__)
        for binding in Binding.make_bindings(vars(kind).get("BINDINGS", ()))
    ]

    def place(key: Key) -> tuple[int, int]:
        if key.node is screen and key.binding.action in declared:
            return _LAST.get(key.label, 0), declared.index(key.binding.action)
        return _LAST.get(key.label, 0), len(declared) if key.node in (screen, screen.app) else -1

    return sorted(keys.values(), key=place)


_GAP = 2


class KeyBar(Widget):
    """Keys that do not fit are dropped from the end. Help and escape stay, and help says so."""

    DEFAULT_CSS = """
    KeyBar { dock: bottom; height: 1; padding: 0 1; background: $panel; text-wrap: nowrap; }
    """

    def __init__(self) -> None:
        super().__init__()
        self._places: list[tuple[range, Key]] = []

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self.refresh())

    def render(self) -> Content:
        keys = [key for key in keys_of(self.screen) if key.binding.show]
        right = [key for key in keys if key.label in _LAST]
        left = keys[: len(keys) - len(right)]
        while left and _width(left + right) > self.size.width:
            left.pop()
            right = [_as_more(key) for key in right]
        line, self._places = Content(), []
        for key in left + right:
            if right and key is right[0]:
                line += " " * (self.size.width - _width(right) - line.cell_length)
            label = _label(key)
            self._places.append((range(line.cell_length, (line + label).cell_length), key))
            line += label + " " * _GAP
        return line.truncate(self.size.width)

    def on_click(self, event: events.Click) -> None:
        for place, key in self._places:
            if event.x - self.gutter.left in place and key.enabled:
                self.screen.call_later(self._run, key)

    async def _run(self, key: Key) -> None:
        # The first click of two may have opened another screen.
        if self.is_attached and self.screen.is_active:
            await self.app.run_action(key.binding.action, key.node)


def _as_more(key: Key) -> Key:
    is_help = key.binding.action == "help"
    return key._replace(binding=replace(key.binding, description="more")) if is_help else key


def _label(key: Key) -> Content:
    label = Content.assemble((key.label, "bold $accent"), " ", key.binding.description)
    return label if key.enabled else label.stylize("dim")


def _width(keys: list[Key]) -> int:
    return sum(_label(key).cell_length + _GAP for key in keys) - _GAP
