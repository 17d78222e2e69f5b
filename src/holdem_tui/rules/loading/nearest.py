"""For a number that is refused, the nearest one that would do."""

import re
from collections.abc import Callable, Iterable
from decimal import Decimal
from typing import Any

from holdem_tui.rules.loading.layers import Layer
from holdem_tui.rules.loading.overrides import override_layer
from holdem_tui.rules.loading.stack import LayerStack
from holdem_tui.rules.schema.fields import MOST_CHIPS
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.validation.problems import Problem, path_text

_CENT = Decimal("0.01")
_NUMBER = re.compile(r"-?(?:\d{1,3}(?:,\d{3}){1,6}|\d{0,20})(?:\.\d{1,6})?")


def nearest_that_works(
    refused: object, sound: object, rules: Ruleset, works: Callable[[str], bool]
) -> str | None:
    """`sound` is what the setting was before. None if nothing is found, or `refused` is no number.

    The values that will do are the multiples of some chip between two bounds. So this rounds to
    each chip, and then bisects from the best of those toward `refused`, in finer and finer steps.

    >>> rules = Ruleset(chips=(25, 100))
    >>> nearest_that_works("990", 100, rules, lambda n: float(n) % 25 == 0 and float(n) < 700)
    '675'
    """
    wanted, before = _number(refused), _number(sound)
    if wanted is None:
        return None
    powers = (10**n for n in range(len(str(min(int(abs(wanted)), MOST_CHIPS)))))
    chips = [rules.stakes.chip * _CENT] if rules.is_cash else rules.chips
    steps = sorted({_CENT, *map(Decimal, (*powers, *chips))}, reverse=True)
    starts = {(wanted // step + side) * step for step in steps for side in (-1, 0, 1)}
    starts |= {Decimal(0), Decimal(1) if before is None else before}
    in_order = sorted(starts - {wanted}, key=lambda value: (abs(value - wanted), -value))
    best = next((value for value in in_order if works(_text(value))), None)
    if best is None:
        return None
    for step in steps:
        stride = step if wanted > best else -step
        good, bad = 0, int(abs(wanted - best) // step) + 1
        while bad - good > 1:
            middle = (good + bad) // 2
            good, bad = (middle, bad) if works(_text(best + middle * stride)) else (good, middle)
        best += good * stride
    return _text(best)


def nearest_advice(stack: LayerStack, problem: Problem) -> str:
    """A sentence, if one number in the file or `--set` at fault can mend the whole ruleset."""
    at = next((n for n, one in enumerate(stack.layers) if one.source == problem.source), None)
    if at is None:
        return ""
    culprit, earlier = stack.layers[at], LayerStack(stack.layers[:at])
    # A file's value is overridden, and a `--set` replaced.
    kept = [layer for layer in stack.layers if layer is not culprit or layer.path]
    if culprit.path:
        own = [loc for loc in problem.locs if any(loc[: len(one)] == one for one in culprit.locs)]
        suspects = [(loc, _value_at(stack.ruleset(), loc)) for loc in own]
    else:
        typed = culprit.source.partition("=")[2]
        suspects = [(loc, typed) for loc in culprit.locs or [problem.loc]]
    for loc, refused in suspects:
        sound, works = _value_at(earlier.ruleset(), loc), _trial(kept, path_text(loc))
        if value := nearest_that_works(refused, sound, stack.ruleset(), works):
            return f"The nearest {path_text(loc)} that would do is {value}."
    return ""


def _trial(layers: Iterable[Layer], key: str) -> Callable[[str], bool]:
    def works(value: str) -> bool:
        stack = LayerStack(layers)
        stack.add(override_layer(f"{key}={value}", stack.values))
        return not stack.problems(stack.ruleset())

    return works


def _value_at(rules: Ruleset, loc: Iterable[str | int]) -> object:
    value: Any = rules.model_dump(mode="json")
    try:
        for part in loc:
            value = value[part]
    except (LookupError, TypeError):
        return None
    return value


def _number(value: object) -> Decimal | None:
    text = str(value).strip().replace("$", "")
    is_number = _NUMBER.fullmatch(text) and any(map(str.isdigit, text))
    return Decimal(text.replace(",", "")) if is_number else None


def _text(value: Decimal) -> str:
    return f"{value.normalize() + 0:f}"
