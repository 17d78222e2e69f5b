"""What is wrong with a file, and where."""

import json
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from holdem_tui.errors import HoldemError
from holdem_tui.text import clipped, printable

# The path to a value: ("levels", 2, "big_blind"). Indexes count from 0 here, and from 1 in words.
KeyPath = tuple[str | int, ...]

MOST_PROBLEMS = 50


class Problem(NamedTuple):
    """One mistake in a file. As text it reads `file, line 3: key message`."""

    loc: KeyPath
    # The rest of the sentence that begins with the key.
    message: str
    # Other settings involved. It is reported in the last layer that sets any of them.
    also: tuple[str, ...] = ()
    source: str = ""
    line: int | None = None

    @property
    def locs(self) -> list[KeyPath]:
        return [self.loc, *map(key_path, self.also)]

    @property
    def sentence(self) -> str:
        return printable(f"{path_text(self.loc)} {self.message}".strip())

    def __str__(self) -> str:
        where = f"{self.source}, line {self.line}" if self.line else self.source
        return f"{printable(where)}: {self.sentence}" if where else self.sentence


class BadFile(HoldemError):
    """Everything wrong with a ruleset or a situation, a problem a line."""

    def __init__(
        self, problems: Sequence[Problem], files: Iterable[Path] = (), title: str = "Bad ruleset"
    ) -> None:
        lines = [str(problem) for problem in problems[:MOST_PROBLEMS]]
        if len(problems) > MOST_PROBLEMS:
            lines.append("There are more problems after these.")
        super().__init__("\n".join(lines), title=title)
        self.problems = tuple(problems[:MOST_PROBLEMS])
        self.files = tuple(files)

    def __reduce__(self) -> tuple[type["BadFile"], tuple[object, ...]]:
        return BadFile, (self.problems, self.files, self.title)


def formula_problem(key: str, error: HoldemError, also: tuple[str, ...] = ()) -> Problem:
    """The failure of the formula that this setting holds."""
    cause = error.message.removeprefix("the formula ")[:250]
    return Problem(key_path(key), cause if cause.endswith("?") else f"{cause.rstrip('.')}.", also)


def key_path(key: str, *rest: str | int) -> KeyPath:
    """A dotted key, and any indexes below it."""
    return (*key.split("."), *rest)


def path_text(loc: KeyPath) -> str:
    """`levels[3].big_blind`."""
    parts = (f"[{part + 1}]" if isinstance(part, int) else f".{clipped(part)}" for part in loc)
    return "".join(parts).removeprefix(".")


def overlaps(one: KeyPath, other: KeyPath) -> bool:
    """Whether one key path lies within the other."""
    shared = min(len(one), len(other))
    return one[:shared] == other[:shared]


def plain_key(key: str) -> str:
    """`Level Minutes` and `level-minutes` are `level_minutes`."""
    return re.sub(r"[\s-]+", "_", key.strip().lower())


def quoted(value: object) -> str:
    """A value from a file, short enough for a message."""
    if isinstance(value, dict | list):
        return "a table" if isinstance(value, dict) else "a list"
    if isinstance(value, int) and abs(value) > 10**40:
        return "a huge number"
    return clipped(json.dumps(value, ensure_ascii=False, default=str))
