"""Pydantic's validation errors, reworded for someone who runs a league."""

import re
from collections.abc import Iterable

from pydantic_core import ErrorDetails

from holdem_tui.rules.schema.catalogue import FILE_KEYS, SECTIONS, SPECS
from holdem_tui.rules.validation.problems import quoted
from holdem_tui.text import listed, suggestion

_EXPECTED = {
    "bool": "true or false",
    "float": "a number",
    "finite": "a number",
    "int": "a whole number",
    "string": "text in quotes",
    "tuple": "a list in [square brackets]",
    "list": "a list in [square brackets]",
    "dict": "a table",
    "model": "a table in {braces}",
}
_BOUNDS = {"ge": "at least", "gt": "more than", "le": "at most", "lt": "less than"}


def error_message(error: ErrorDetails, *, is_money: bool = False) -> str:
    """What follows the key in a message."""
    kind, limits, given = error["type"], error.get("ctx", {}), f"({quoted(error['input'])})"
    if kind == "missing":
        return "is missing."
    if kind == "literal_error":
        words = re.findall(r"'([^']*)'", limits["expected"]) or [limits["expected"]]
        guess = suggestion(error["input"], words) if isinstance(error["input"], str) else ""
        return f"{given} should be {listed(words, 'or')}.{guess}"
    if kind == "value_error":
        # An error about a whole row names the row itself.
        is_named = str(limits["error"]).startswith("(")
        return f"{limits['error']}." if is_named else f"{given} {limits['error']}."
    if kind == "too_short":
        return f"needs at least {limits['min_length']} in its list."
    if "max_length" in limits:
        unit = "characters" if kind.startswith("string") else "entries"
        return f"is over the limit of {limits['max_length']:,} {unit}."
    for name, words_for_bound in _BOUNDS.items():
        if name in limits:
            bound = limits[name] / 100 if is_money else limits[name]
            return f"{given} should be {words_for_bound} {bound:,.0f}."
    return f"{given} should be {_EXPECTED.get(kind.split('_')[0], 'something else')}."


def unknown_key(key: str) -> str:
    """What follows a key that is no setting."""
    section, _, name = key.rpartition(".")
    if section and name in (*SPECS, *FILE_KEYS):
        return f"is not a setting. Did you mean {name}? It goes above the first [section]."
    elsewhere = [known for known in SPECS if known.endswith(f".{name}")]
    if elsewhere:
        return f"is not a setting. Did you mean {listed(elsewhere, 'or')}?"
    neighbours = [known.rpartition(".")[2] for known in SPECS if known.startswith(f"{section}.")]
    guess = suggestion(name, neighbours).replace("mean ", f"mean {section}.")
    has = f" [{section}] has {listed(neighbours)}." if neighbours else ""
    return f"is not a setting.{guess or has or suggestion(key, [*SPECS, *SECTIONS, *FILE_KEYS])}"


def unknown_column(name: str, columns: Iterable[str]) -> str:
    """What follows a key that is not one of `columns`."""
    columns = list(columns)
    return f"is not known.{suggestion(name, columns) or f' There are {listed(columns)}.'}"
