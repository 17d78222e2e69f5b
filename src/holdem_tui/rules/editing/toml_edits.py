"""Changes to a TOML document that keep its owner's comments, order and spelling."""

from collections.abc import MutableMapping, MutableSequence
from difflib import SequenceMatcher
from typing import Any

import tomlkit
from tomlkit.items import AoT, Array, InlineTable

from holdem_tui.rules.validation.problems import plain_key


def spelling(holder: Any, name: str) -> str:
    """The key as the user's file spells it."""
    return next((str(given) for given in holder if plain_key(given) == name), name)


def has_comment(holder: Any, name: str) -> bool:
    if name not in holder:
        return False
    item = holder.item(name) if hasattr(holder, "item") else holder[name]
    if not hasattr(item, "trivia"):
        return True  # a table spread over the file, which is safest left in place
    return bool(item.trivia.comment) or "#" in item.as_string()


def write_value(holder: Any, name: str, value: Any) -> None:
    """Change no more than differs, since comments hang on the rows and cells."""
    old = holder.get(name)
    if isinstance(value, dict) and isinstance(old, MutableMapping):
        _write_table(old, value)
    elif isinstance(value, list) and isinstance(old, MutableSequence) and value and old:
        _write_rows(old, value)
    elif isinstance(value, dict):
        holder[name] = dict(sorted(value.items(), key=lambda row: int(row[0])))
    elif isinstance(value, list) and any(isinstance(row, dict) for row in value):
        holder[name] = inline_rows(value).multiline(not isinstance(holder, InlineTable))
    elif old != value or isinstance(old, bool) != isinstance(value, bool):
        if isinstance(old, AoT):
            del holder[name]
        holder[name] = int(value) if isinstance(value, float) and value.is_integer() else value


def _write_table(old: Any, new: dict[str, Any]) -> None:
    new = _filled(new)
    for name in [name for name in old if plain_key(name) not in new]:
        del old[name]
    for name, value in new.items():
        write_value(old, spelling(old, name), value)


def _write_rows(old: Any, new: list[Any]) -> None:
    before = [repr(row) for row in old.unwrap()]
    after = [repr(_filled(row)) for row in new]
    steps = SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
    for _, start, end, new_start, new_end in reversed([s for s in steps if s[0] != "equal"]):
        rows = new[new_start:new_end]
        for index in reversed(range(start + len(rows), end)):
            del old[index]
        for index, row in enumerate(rows, start):
            if index >= end:
                is_inline = isinstance(row, dict) and not isinstance(old, AoT)
                old.insert(index, inline_table(row) if is_inline else _filled(row))
            elif isinstance(row, dict) and isinstance(old[index], MutableMapping):
                _write_table(old[index], row)
            else:
                old[index] = inline_table(row) if isinstance(row, dict) else row


def _filled(row: Any) -> Any:
    """TOML has no null: an empty cell is left out."""
    if not isinstance(row, dict):
        return row
    return {name: cell for name, cell in row.items() if cell is not None}


def inline_table(row: dict[str, Any]) -> InlineTable:
    table = tomlkit.inline_table()
    table.update(_filled(row))
    return table


def inline_rows(rows: list[dict[str, Any]]) -> Array:
    """An array of inline tables, one to a line."""
    array = tomlkit.array()
    array.extend(map(inline_table, rows))
    return array.multiline(True)
