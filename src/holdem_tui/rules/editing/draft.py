"""A ruleset being edited: a small file that extends another, with the user's comments kept."""

import re
from collections.abc import MutableMapping, Sequence
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from holdem_tui.errors import HoldemError
from holdem_tui.files import read_text, write_whole
from holdem_tui.rules.editing.difference import Change, differences
from holdem_tui.rules.editing.json_schema import schema_comment
from holdem_tui.rules.editing.own_files import new_ruleset_path
from holdem_tui.rules.editing.toml_edits import has_comment, spelling, write_value
from holdem_tui.rules.loading.finding import find_ruleset, is_shipped, reference_to
from holdem_tui.rules.loading.layers import Layer, file_layers
from holdem_tui.rules.loading.load import Loaded, load_file
from holdem_tui.rules.loading.stack import LayerStack
from holdem_tui.rules.loading.toml_text import parse_toml
from holdem_tui.rules.schema.catalogue import BOOKKEEPING, SPECS, flat_values, nested
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.validation.problems import BadFile, Problem
from holdem_tui.text import LONGEST_NAME, capitalised

_STACK_STEP = 500
_HEADER = """\
# Only what differs from the ruleset that it extends. Money is in dollars.
# `holdem rules show` lists every setting; `holdem rules check` finds mistakes.

"""


class ChangedOnDisk(HoldemError):
    """Saving would overwrite what another program has saved."""


class Draft:
    """Make one with `open` or `copy_of`, `set` its values, then `save` it."""

    def __init__(self, path: Path, text: str, *, saved: str | None) -> None:
        self.path = path
        self._saved = saved
        if problems := parse_toml(text, path.name)[1]:
            raise BadFile(problems)
        try:
            self._document = tomlkit.parse(text)
        except TOMLKitError as error:
            raise HoldemError(f"{path.name} cannot be edited here: {error}") from None
        self._parents = file_layers(path, text)[:-1]
        self.inherited = LayerStack(self._parents).values

    @classmethod
    def open(cls, path: Path) -> "Draft":
        if is_shipped(path):
            raise HoldemError(f"{path.stem} ships with the game. Edit a copy of it.")
        text = read_text(path)
        return cls(path, text, saved=text)

    @classmethod
    def copy_of(cls, original: str | Path, name: str, overrides: Sequence[str] = ()) -> "Draft":
        """`name` is a name for the user's own folder, or a path that ends in .toml."""
        path, parent = new_ruleset_path(name), find_ruleset(original)
        draft = cls(path, "", saved=None)
        draft._document["extends"] = reference_to(parent, path.parent)
        draft = cls(path, _HEADER + draft.text, saved=None)
        title = re.sub(r"[-_]+", " ", path.stem)
        draft.set("name", capitalised(title)[:LONGEST_NAME])
        for key, value in flat_values(load_file(parent, overrides).rules).items():
            if key not in BOOKKEEPING and value != draft.inherited[key]:
                draft.set(key, value)
        return draft

    @property
    def text(self) -> str:
        return tomlkit.dumps(self._document)

    @property
    def is_saved(self) -> bool:
        return self.text == self._saved

    @property
    def extends(self) -> Path | None:
        return self._parents[-1].path if self._parents else None

    def ruleset(self) -> Ruleset:
        """The settings as they stand, whether or not they are consistent."""
        return LayerStack([*self._parents, file_layers(self.path, self.text)[-1]]).ruleset()

    def changes(self) -> list[Change]:
        return differences(LayerStack(self._parents).ruleset(), self.ruleset())

    def check(self) -> Loaded:
        return load_file(self.path, text=self.text)

    def problems(self) -> tuple[Problem, ...]:
        try:
            self.check()
        except BadFile as error:
            return error.problems
        return ()

    def with_text(self, text: str) -> "Draft":
        return Draft(self.path, text, saved=self._saved)

    def trying(self, key: str, value: Any) -> "Draft":
        """Another draft, with this change made."""
        other = self.with_text(self.text)
        other.set(key, value)
        return other

    def set(self, key: str, value: Any) -> None:
        """Refuses a value of the wrong type. One that is only inconsistent for now is kept."""
        layer = Layer("")
        layer.take(nested({key: value}))
        if layer.problems:
            raise BadFile(layer.problems)
        value = layer.values[key]
        section, _, name = key.rpartition(".")
        holder: Any = self._document
        if section:
            section = spelling(holder, section)
            if not isinstance(holder.get(section), MutableMapping):
                if value == self.inherited[key]:
                    return
                holder[section] = tomlkit.table()
            holder = holder[section]
        name = spelling(holder, name)
        if value == self.inherited[key] and not has_comment(holder, name):
            holder.pop(name, None)
            if section and not holder and not has_comment(self._document, section):
                del self._document[section]
        else:
            write_value(holder, name, "none" if value is None else value)

    def is_changed_on_disk(self) -> bool:
        return self.path.exists() and read_text(self.path) != self._saved

    def save(self, *, overwrite: bool = False) -> None:
        if not overwrite and self.is_changed_on_disk():
            message = f"{self.path.name} has been changed by another program since it was opened."
            raise ChangedOnDisk(message, title="The file has changed")
        if self._saved is None:
            self._document = tomlkit.parse(schema_comment(self.path) + self.text)
        write_whole(self.path, self.text)
        self._saved = self.text

    def save_or_set_aside(self) -> None:
        """For when nobody can be asked: both versions survive."""
        try:
            self.save()
        except ChangedOnDisk as error:
            aside = self.path.with_name(f"{self.path.name}.unsaved")
            write_whole(aside, self.text)
            raise HoldemError(f"{error.message} Your changes are in {aside}.") from None


def stepped(rules: Ruleset, key: str, by: int) -> Any:
    """A setting's next value up or down, for the arrow keys. None if it has none."""
    spec, value = SPECS[key], flat_values(rules)[key]
    if spec.kind == "switch":
        return not value
    if spec.kind == "choice":
        return spec.words[(spec.words.index(value) + by) % len(spec.words)]
    if not isinstance(value, int | float):
        return None
    step: float = 1
    if spec.kind == "money" and rules.is_cash:
        step = rules.stakes.chip / 100
    elif key.endswith(("chips", "bonus")):
        step = _STACK_STEP
    elif key == "kill.multiplier":
        step = 0.5
    return round(value + by * step, 2)
