"""One file, or one `--set`, read and type-checked on its own."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from holdem_tui.errors import HoldemError
from holdem_tui.files import read_text
from holdem_tui.rules.loading.finding import find_ruleset, is_shipped
from holdem_tui.rules.loading.toml_text import line_of, parse_toml, take_version
from holdem_tui.rules.schema.catalogue import SECTIONS, SPECS, Spec, flat_values, nested
from holdem_tui.rules.schema.fields import MOST_LEVELS
from holdem_tui.rules.schema.games import OwnStreet
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.validation.messages import error_message, unknown_column, unknown_key
from holdem_tui.rules.validation.problems import (
    MOST_PROBLEMS,
    KeyPath,
    Problem,
    key_path,
    plain_key,
    quoted,
)

VERSION = 1
DEEPEST_EXTENDS = 16
NOTHING = ("", "none")
_MOST_ROWS = 1_000
_FILES_REMEMBERED = 32


@dataclass
class Layer:
    source: str
    path: Path | None = None
    text: str = ""
    # The settings that passed, in the form of `flat_values`.
    values: dict[str, Any] = field(default_factory=dict)
    # The key paths that it sets. A `--set` may set one cell of a table.
    locs: list[KeyPath] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    extends: str | None = None
    # Part of it, or a file that it extends, could not be read, so the whole cannot be judged.
    is_broken: bool = False

    @property
    def is_shipped(self) -> bool:
        return self.path is not None and is_shipped(self.path)

    def located(self, problem: Problem, loc: KeyPath | None = None) -> Problem:
        line = line_of(self.text, loc or problem.loc)
        return problem._replace(source=self.source, line=line)

    def report(self, loc: KeyPath, message: str) -> None:
        if len(self.problems) <= MOST_PROBLEMS:
            self.problems.append(self.located(Problem(loc, message)))

    def take(self, data: dict[str, Any]) -> None:
        """Keep the settings in `data` that pass, and report the rest."""
        given = {key: self._tidied(SPECS[key], value) for key, value in self._settings(data)}
        self.locs = [key_path(key) for key in given]
        try:
            typed = flat_values(Ruleset.model_validate(nested(given)))
        except ValidationError as refusal:
            given = self._passing(given, refusal)
            typed = flat_values(Ruleset.model_validate(nested(given)))
        self.values = {key: typed[key] for key in given}

    def _settings(self, data: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
        seen = set()
        for name, value in data.items():
            key = prefix + plain_key(name)
            if len(self.problems) > MOST_PROBLEMS:
                return
            if key in seen:
                self.report(key_path(key), "is given twice.")
            elif key in SECTIONS and isinstance(value, dict):
                yield from self._settings(value, f"{key}.")
            elif key in SECTIONS:
                inside = ", ".join(known for known in SPECS if known.startswith(f"{key}."))
                self.report((key,), f"is a section, not one value. It has {inside}.")
            elif key in SPECS:
                yield key, value
            else:
                self.report(key_path(key), unknown_key(key))
            seen.add(key)

    def _tidied(self, spec: Spec, value: Any) -> Any:
        """Normalise an unambiguous value to the form that the schema asks for."""
        word = value.strip().lower() if isinstance(value, str) else None
        if spec.is_optional and word in NOTHING:
            return None
        if isinstance(value, list | dict) and len(value) > _MOST_ROWS:
            self.report(key_path(spec.key), f"is over the limit of {_MOST_ROWS:,} entries.")
            return type(value)()
        if spec.kind == "text" and type(value) in (int, float):
            return quoted(value)
        if spec.kind == "decimal":
            # Left as it is, true would be read as 1.
            text = str(value).lower() if isinstance(value, bool) else word or ""
            return text.rstrip("%") or value
        if spec.kind == "list" and word:
            return [value]
        if spec.kind == "rows" and isinstance(value, list):
            return [self._tidied_row(spec, index, row) for index, row in enumerate(value)]
        return word if word is not None and spec.kind in ("whole", "switch") else value

    def _tidied_row(self, spec: Spec, index: int, row: Any) -> Any:
        if not isinstance(row, dict):
            return row
        tidy = {plain_key(column): cell for column, cell in row.items()}
        if len(tidy) < len(row):
            self.report(key_path(spec.key, index), "gives one of its values twice.")
        return tidy

    def _passing(self, given: dict[str, Any], refusal: ValidationError) -> dict[str, Any]:
        errors = refusal.errors(include_url=False)
        misspelt = {error["loc"][:-1] for error in errors if error["type"] == "extra_forbidden"}
        failed: dict[str, set[KeyPath]] = {}
        for error in errors:
            depth = 2 if error["loc"][0] in SECTIONS else 1
            spec = SPECS[".".join(map(str, error["loc"][:depth]))]
            is_table = spec.kind in ("list", "rows", "keyed")
            within = tuple(part for part in error["loc"][depth:] if is_table and part != "[key]")
            is_repeat = spec.key in failed and (not within or within in failed[spec.key])
            failed.setdefault(spec.key, set()).add(within)
            if is_repeat or (error["type"] == "missing" and error["loc"][:-1] in misspelt):
                continue
            if len(self.problems) > MOST_PROBLEMS:
                continue
            if error["type"] == "extra_forbidden":
                columns = OwnStreet.model_fields if "streets" in within[:-1] else spec.words
                message = unknown_column(str(within[-1]), columns)
            elif "[key]" in error["loc"]:
                message = "should be a number of entrants, such as 10."
            else:
                message = error_message(error, is_money=spec.kind == "money")
            if spec.kind == "whole" and spec.words:
                message = f'{message[:-1]}, or "{spec.words[0]}".'
            self.report(key_path(spec.key, *within), message)
        kept = {key: value for key, value in given.items() if key not in failed}
        for key, locs in failed.items():
            if all(locs) and (rows := _sound_rows(key, given[key], {p[0] for p in locs})):
                kept[key] = rows
        return kept


def _sound_rows(key: str, rows: Any, bad: set[str | int]) -> Any:
    """What is left of a table with bad rows, so that the others can still be checked."""
    if SPECS[key].kind == "keyed":
        return {start: row for start, row in rows.items() if start not in bad}
    good = [row for index, row in enumerate(rows) if index not in bad]
    if key != "levels" or not good or len(rows) > MOST_LEVELS:
        return None
    # A stand-in keeps the later levels' numbers.
    return [good[-1] if index in bad else row for index, row in enumerate(rows)]


def file_layers(path: Path, text: str | None = None) -> list[Layer]:
    """A file and those that it extends, the oldest first. `text` stands in for the file's own."""
    layers = [_file_layer(path, read_text(path) if text is None else text)]
    while (child := layers[0]).extends is not None and child.path is not None:
        try:
            parent = find_ruleset(child.extends, child.path.parent)
            if parent in (layer.path for layer in layers):
                circle = " extends ".join([*(one.source for one in layers[::-1]), parent.name])
                raise HoldemError(f"It goes round in a circle: {circle}.")
            if len(layers) > DEEPEST_EXTENDS:
                raise HoldemError(f"It goes deeper than the limit of {DEEPEST_EXTENDS} files.")
            layers.insert(0, _file_layer(parent, read_text(parent)))
        except HoldemError as error:
            child.report(("extends",), f"({quoted(child.extends)}) fails. {error.message}")
            child.is_broken = True
            break
    return layers


def _file_layer(path: Path, text: str) -> Layer:
    return deepcopy(_checked_file(path, text))


# The editor loads a draft at each key, and a season its championship at each night.
@lru_cache(maxsize=_FILES_REMEMBERED)
def _checked_file(path: Path, text: str) -> Layer:
    layer = Layer(path.name, path, text)
    data, layer.problems = parse_toml(text, layer.source)
    layer.is_broken = data is None
    data = data or {}
    if problem := take_version(data, VERSION):
        layer.problems, layer.is_broken = [layer.located(problem)], True
        return layer
    for name in [name for name in data if plain_key(name) == "extends"]:
        if isinstance(parent := data.pop(name), str):
            layer.extends = parent
        else:
            layer.report(("extends",), f"({quoted(parent)}) should name one ruleset, in quotes.")
    layer.take(data)
    if layer.extends is None:
        layer.is_broken |= any("extends" in str(one) for one in layer.problems)
    return layer
