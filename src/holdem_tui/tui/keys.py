"""A screen's keys as a person reads them, for the footer, the help and the command palette."""

from typing import Any, NamedTuple

from textual.binding import Binding
from textual.dom import DOMNode
from textual.screen import Screen

_NAMES = {"escape": "esc", "question_mark": "?", "plus": "+", "minus": "-", "slash": "/"}


class Key(NamedTuple):
    label: str
    binding: Binding
    node: DOMNode
    enabled: bool

    @property
    def meaning(self) -> str:
        words = self.binding.tooltip or self.binding.description
        return words[:1].upper() + words[1:]


def keys_of(screen: Screen[Any]) -> list[Key]:
    """One for each action of ours; Textual's own keys for moving about are left out."""
    keys: dict[str, Key] = {}
    for node, binding, enabled, _ in screen.active_bindings.values():
        is_built_in = not binding.show and (node is not screen or binding.action.startswith("app."))
        if binding.description and not is_built_in and "copy_text" not in binding.action:
            label = binding.key_display or _NAMES.get(binding.key, binding.key)
            keys.setdefault(binding.action, Key(label, binding, node, enabled))
    return sorted(keys.values(), key=lambda key: {"?": 1, "esc": 2}.get(key.label, 0))
