"""What differs between two rulesets."""

import re
from typing import NamedTuple

from holdem_tui.rules.editing.origins import row_texts, value_text
from holdem_tui.rules.schema.catalogue import BOOKKEEPING, DESCRIPTIVE, SPECS, flat_values
from holdem_tui.rules.schema.relevance import applies
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.text import listed


class Change(NamedTuple):
    """One difference, with both values as text."""

    # A setting, or one row of a table: `levels[3]`, `payouts.table.10`.
    key: str
    before: str
    after: str

    def __str__(self) -> str:
        return f"{self.key}: {self.before} -> {self.after}"

    @property
    def brief(self) -> str:
        """For a screen. Of a long list of games, it names only those that come or go.

        >>> Change("games", "holdem, stud, razz", "holdem, stud, irish").brief
        'games: irish added, razz taken out'
        """
        if self.key.startswith("own_games") and self.before == "none":
            return f"the new game {self.after}"
        before, after = self.before.split(", "), self.after.split(", ")
        if self.key != "games" or set(before) == set(after) or not set(before) & set(after):
            return str(self)
        changes = {
            "added": [name for name in after if name not in before],
            "taken out": [name for name in before if name not in after],
        }
        return "games: " + ", ".join(
            f"{listed(names)} {how}" for how, names in changes.items() if names
        )


def changed_keys(before: Ruleset, after: Ruleset) -> list[str]:
    """The settings that differ, of those that bear on play."""
    keys = (re.sub(r"\[\d+\]$|\.\d+$", "", change.key) for change in differences(before, after))
    return [key for key in dict.fromkeys(keys) if key not in DESCRIPTIVE]


def differences(before: Ruleset, after: Ruleset) -> list[Change]:
    """In the schema's order. Tables are compared row by row."""
    old, new = flat_values(before), flat_values(after)
    changes = []
    for key, spec in SPECS.items():
        if key in BOOKKEEPING or old[key] == new[key]:
            continue
        if not (applies(key, before) or applies(key, after)):
            continue
        if spec.kind not in ("rows", "keyed"):
            changes.append(Change(key, value_text(key, old[key]), value_text(key, new[key])))
            continue
        old_rows, new_rows = row_texts(key, old[key]), row_texts(key, new[key])
        for number in sorted(old_rows | new_rows):
            was, now = old_rows.get(number, "none"), new_rows.get(number, "none")
            if was != now:
                row = f"[{number}]" if spec.kind == "rows" else f".{number}"
                changes.append(Change(key + row, was, now))
    return changes
