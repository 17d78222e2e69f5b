"""Reading a ruleset by name or path, with every problem reported at once."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from holdem_tui.rules.loading.championship import championship_rules
from holdem_tui.rules.loading.finding import find_ruleset, ruleset_files
from holdem_tui.rules.loading.layers import Layer, file_layers
from holdem_tui.rules.loading.nearest import nearest_advice
from holdem_tui.rules.loading.overrides import override_layer
from holdem_tui.rules.loading.stack import LayerStack
from holdem_tui.rules.schema.catalogue import flat_values
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.structure import has_season
from holdem_tui.rules.validation.problems import BadFile, Problem


class Loaded(NamedTuple):
    rules: Ruleset
    # The file and those that it extends, the oldest first.
    files: tuple[Path, ...]
    # Changes that are sound, and may not do what the user expects.
    notes: tuple[Problem, ...]


class _Refused(BadFile):
    def __init__(self, problems: Sequence[Problem], stack: LayerStack) -> None:
        super().__init__(problems, stack.files)
        self._stack = stack

    def advice(self) -> str:
        return nearest_advice(self._stack, self.problems[0])


def load_ruleset(name: str | Path, overrides: Sequence[str] = ()) -> Ruleset:
    """A shipped ruleset, one of the user's, or a file. Each override is `KEY=VALUE`.

    Raises `HoldemError` if there is no such ruleset, and `BadFile` with every problem in it.

    >>> rules = load_ruleset("home-league", ["level_minutes=15"])
    >>> rules.starting_chips, rules.level_minutes, rules.changed_settings
    (2000, 15, ('level_minutes',))
    """
    return load_file(find_ruleset(name), overrides).rules


def load_file(path: Path, overrides: Sequence[str] = (), *, text: str | None = None) -> Loaded:
    """`text` stands in for the file's own, so that a draft can be checked before it is saved."""
    return _checked(LayerStack(file_layers(path, text)), overrides)


def with_overrides(rules: Ruleset, overrides: Sequence[str]) -> Ruleset:
    """A loaded ruleset with these `KEY=VALUE` changes. Raises `BadFile`."""
    stack = LayerStack([Layer("", values=flat_values(rules))], rules.changed_settings)
    return _checked(stack, overrides).rules


def ruleset_names() -> list[str]:
    """The shipped rulesets, then the user's own, which may not all load."""
    return list(ruleset_files())


def _checked(stack: LayerStack, overrides: Sequence[str]) -> Loaded:
    for override in [overrides] if isinstance(overrides, str) else overrides:
        stack.add(override_layer(str(override), stack.values))
    rules = stack.ruleset()
    problems = stack.problems(rules)
    has_own_final = has_season(rules) and rules.season.championship
    if has_own_final and not problems and not all(layer.is_shipped for layer in stack.layers):
        try:
            championship_rules(rules)
        except BadFile as error:
            problems = [one if one.source else stack.blamed(one) for one in error.problems]
            raise BadFile(problems, (*stack.files, *error.files)) from None
    if problems:
        order = [layer.source for layer in stack.layers] + [""]
        problems.sort(key=lambda problem: (order.index(problem.source), problem.line or math.inf))
        raise _Refused(list(dict.fromkeys(problems)), stack)
    return Loaded(rules, stack.files, tuple(stack.notes(rules)))
