"""Merging layers: the values that result, and which layer each problem is reported in."""

import os
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from holdem_tui.errors import HoldemError
from holdem_tui.rules.loading.finding import find_ruleset, is_shipped
from holdem_tui.rules.loading.layers import Layer
from holdem_tui.rules.schema.catalogue import BOOKKEEPING, DESCRIPTIVE, flat_values, nested
from holdem_tui.rules.schema.relevance import applies, why_idle
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.validation.checks import consistency_problems
from holdem_tui.rules.validation.levels import out_of_reach
from holdem_tui.rules.validation.points import rounding_ties
from holdem_tui.rules.validation.problems import KeyPath, Problem, key_path, overlaps, quoted


@cache
def default_values() -> dict[str, Any]:
    return flat_values(Ruleset())


class LayerStack:
    """Later layers override earlier ones, over the schema's defaults."""

    def __init__(self, layers: Iterable[Layer] = (), changed: Iterable[str] = ()) -> None:
        """`changed` are the settings that the user had changed before these layers."""
        self._changed = list(changed)
        self.layers: list[Layer] = []
        self.values = dict(default_values())
        # The layer in which the user last changed each setting.
        self._changed_in: dict[str, Layer] = {}
        for layer in layers:
            self.add(layer)

    @property
    def files(self) -> tuple[Path, ...]:
        return tuple(layer.path for layer in self.layers if layer.path)

    def add(self, layer: Layer) -> None:
        self.layers.append(layer)
        _pin_championship(layer)
        values = self.values
        changes = {
            key: value
            for key, value in layer.values.items()
            if key not in BOOKKEEPING and value != values[key]
        }
        values |= changes
        values["house_settings"] = [
            key
            for key in values["house_settings"]
            if key not in changes and key.partition(".")[0] not in changes
        ]
        if layer.source and not layer.is_shipped:
            self._changed_in |= dict.fromkeys(changes, layer)
        for key in BOOKKEEPING:
            values[key] = list(dict.fromkeys([*values[key], *layer.values.get(key, ())]))

    def ruleset(self) -> Ruleset:
        changed = list(dict.fromkeys([*self._changed, *self._changed_in]))
        return Ruleset.model_validate(nested(self.values) | {"changed_settings": changed})

    def problems(self, rules: Ruleset) -> list[Problem]:
        """Each layer's own problems, then those of the whole that do not follow from them."""
        own = [problem for layer in self.layers for problem in layer.problems]
        if any(layer.is_broken for layer in self.layers):
            return own
        found = list(consistency_problems(rules))
        named = {problem.loc for problem in found}
        found += [
            note for note, is_error in self._idle(rules) if is_error and note.loc not in named
        ]
        doubtful = [_whole_row(problem.loc) for problem in own]
        return own + [
            self.blamed(problem)
            for problem in found[:200]
            if not any(bad and overlaps(bad, loc) for bad in doubtful for loc in problem.locs)
        ]

    def notes(self, rules: Ruleset) -> list[Problem]:
        """Changes that do nothing for now, and fractions of a point that are lost unasked."""
        notes = [note for note, is_error in self._idle(rules) if not is_error]
        is_unasked = not rules.points.decimals and not self._is_set(("points.decimals",), 0)
        if is_unasked and "points.formula" in self._changed_in:
            notes += rounding_ties(rules)
        return list(map(self.blamed, notes))

    def blamed(self, problem: Problem) -> Problem:
        for layer in reversed(self.layers):
            for loc in problem.locs:
                if layer.source and any(overlaps(_whole_row(loc), given) for given in layer.locs):
                    return layer.located(problem, loc)
        files = [layer for layer in self.layers if layer.path]
        return problem._replace(source=files[-1].source) if files else problem

    def _idle(self, rules: Ruleset) -> Iterator[tuple[Problem, bool]]:
        """Changes that have no effect, and whether each is an error or only a note."""
        for key, layer in self._changed_in.items():
            idle = why_idle(key, rules)
            if idle is None or key in DESCRIPTIVE or (key, rules.button) == ("button", "moving"):
                continue
            # Saying format = "cash" in the same file does not make a level's length mean anything.
            since = self._rank(layer) + (not applies(key, rules))
            problem = Problem(key_path(key), f"does nothing {idle.reason}.")
            yield problem, not self._is_set(idle.causes, since)
        for problem in out_of_reach(rules):
            for key, layer in self._changed_in.items():
                if overlaps(key_path(key), problem.loc):
                    is_error = not self._is_set(problem.also, self._rank(layer))
                    yield problem._replace(also=()), is_error

    def _rank(self, layer: Layer) -> int:
        """Files count one by one; every `--set` counts as one last file."""
        files = [one for one in self.layers if one.path]
        return next((rank for rank, one in enumerate(files) if one is layer), len(files))

    def _is_set(self, keys: tuple[str, ...], since: int) -> bool:
        return any(
            overlaps(key_path(key), loc)
            for layer in self.layers
            if layer.source and self._rank(layer) >= since
            for loc in layer.locs
            for key in keys
        )


def _whole_row(loc: KeyPath) -> KeyPath:
    """Either blind of a level may be the one that is wrong."""
    return loc[:2] if loc[:1] in (("levels",), ("breaks",)) else loc


def _pin_championship(layer: Layer) -> None:
    """Name the championship so that it can be found later, from any folder."""
    name = layer.values.get("season.championship")
    if not name or not layer.source or layer.is_shipped:
        return
    try:
        path = find_ruleset(name, layer.path.parent if layer.path else None)
    except HoldemError as error:
        layer.report(("season", "championship"), f"({quoted(name)}) fails. {error.message}")
    else:
        layer.values["season.championship"] = path.stem if is_shipped(path) else os.fspath(path)
