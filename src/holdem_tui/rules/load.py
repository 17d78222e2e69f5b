"""Reading a ruleset by name or path."""

import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from holdem_tui import paths
from holdem_tui.rules.schema import Ruleset
from holdem_tui.text import read_text


def load_ruleset(name: str | Path, overrides: Sequence[str] = ()) -> Ruleset:
    data = _read(name)
    for override in overrides:
        data = _merged(data, tomllib.loads(override))
    return Ruleset.model_validate(data)


def _read(name: str | Path) -> dict[str, Any]:
    data = tomllib.loads(read_text(paths.SHIPPED_RULESETS / f"{name}.toml"))
    return _merged(_read(data.pop("extends")), data) if "extends" in data else data


def _merged(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    merged = dict(base)
    for key, value in changes.items():
        is_section = isinstance(value, dict) and key not in ("blind_cap", "table", "shares")
        merged[key] = _merged(base.get(key, {}), value) if is_section else value
    return merged
