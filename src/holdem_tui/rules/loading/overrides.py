"""`--set KEY=VALUE`: one change, as people type it at a shell."""

import copy
import re
from collections.abc import Mapping
from typing import Any

from holdem_tui.rules.loading.layers import NOTHING, Layer
from holdem_tui.rules.loading.toml_text import parse_toml
from holdem_tui.rules.schema.catalogue import FILE_KEYS, SPECS, Spec, nested
from holdem_tui.rules.schema.fields import list_entries
from holdem_tui.rules.validation.problems import KeyPath, key_path, plain_key
from holdem_tui.text import clipped


def override_layer(override: str, current: Mapping[str, Any]) -> Layer:
    """`current` has the values so far, since an override may change one cell of a table."""
    layer = Layer(f"--set {clipped(override, 60)}")
    name, equals, typed = override.partition("=")
    parts = [plain_key(part) for part in re.findall(r"[^.\[\]\"']+", name) if part.strip()]
    if not equals or not parts:
        layer.report((), "Write it as KEY=VALUE, such as level_minutes=15.")
        return layer
    depth = 1 if parts[0] in SPECS else 2
    key, steps = ".".join(parts[:depth]), parts[depth:]
    if key in FILE_KEYS:
        layer.report((key,), "can be set only in a file.")
    elif key not in SPECS:
        layer.take({key: _toml_value(typed.strip())})
    elif not steps:
        layer.take(nested({key: typed_value(SPECS[key], typed)}))
    else:
        table = copy.deepcopy(current[key])
        if loc := _set_within(layer, SPECS[key], table, steps, typed.strip()):
            layer.take(nested({key: table}))
            layer.locs = [loc]
    return layer


def typed_value(spec: Spec, typed: str) -> Any:
    """A setting's value from TOML, or from bare words: `double`, `$20`, `razz,stud`."""
    typed = typed.strip()
    if spec.kind == "list":
        return typed_list(typed)
    if spec.kind in ("rows", "keyed"):
        empty: object = {} if spec.kind == "keyed" else []
        return empty if typed.lower() in NOTHING else _toml_value(typed)
    if spec.kind in ("whole", "money") and re.fullmatch(r"[\d.]+", typed):
        return typed  # as text, so that 2.000 is queried and not read as 2
    value = _toml_value(typed)
    return typed if spec.kind == "text" and not isinstance(value, str) else value


def typed_list(typed: str) -> list[Any]:
    if isinstance(value := _toml_value(typed), list):
        return value
    if typed.lower() in NOTHING:
        return []
    return list_entries(typed)


def _toml_value(typed: str) -> Any:
    data, problems = parse_toml(f"value = {typed}", "")
    is_one_value = data is not None and not problems and len(data) == 1
    return data["value"] if data and is_one_value and "#" not in typed.split('"')[0] else typed


def _set_within(
    layer: Layer, spec: Spec, table: Any, steps: list[str], typed: str
) -> KeyPath | None:
    """Change one row or cell of `table`, and say where it is."""
    loc, holder = key_path(spec.key), table
    for depth, step in enumerate(steps, 1):
        is_last = depth == len(steps)
        slot: str | int = step
        if isinstance(holder, list):
            slot = int(step) - 1 if re.fullmatch(r"[0-9]{1,6}", step) else -1
            if not 0 <= slot < len(holder) + is_last:
                count = f"There are {len(holder)}, counted from 1."
                layer.report(loc, f"has no entry {clipped(step)}. {count}")
                return None
            if slot == len(holder):
                holder.append(None)
        elif not isinstance(holder, dict) or not (is_last or step in holder):
            layer.report(loc, f"has no part called {clipped(step)}.")
            return None
        loc += (slot,)
        if not is_last:
            holder = holder[slot]
        elif typed.lower() in NOTHING:
            holder[slot] = None
            del holder[slot]
        elif step == "chips_out" or (spec.section == "payouts" and depth == 1):
            holder[slot] = typed_list(typed)
        else:
            holder[slot] = _toml_value(typed)
    return loc
