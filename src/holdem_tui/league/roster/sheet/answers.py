"""What only a sheet's owner can tell us about it, and how they are asked."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from holdem_tui.errors import HoldemError

Role = Literal[
    "name", "surname", "total", "week", "bonus", "wins", "knockouts", "nights", "attendance",
    "skill", "style", "ignore",
]  # fmt: skip
ROLES: dict[Role, str] = {
    "name": "The player's name",
    "surname": "The rest of the name",
    "total": "Points so far",
    "week": "One week's points, or finishing places",
    "bonus": "Points to add to the weeks'",
    "wins": "Nights won",
    "knockouts": "Players knocked out",
    "nights": "Nights played",
    "attendance": "How often they come, in percent",
    "skill": "How well they play",
    "style": "How they play",
    "ignore": "Pass it over",
}
ENCODINGS = {
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1257": "Baltic",
    "mac-roman": "Excel on a Mac",
    "cp932": "Japanese",
    "gb18030": "Chinese",
}


@dataclass(frozen=True)
class Answers:
    """Whatever is left out is told from the sheet."""

    encoding: str | None = None
    worksheet: str | None = None
    # By a column's letter or heading.
    columns: Mapping[str, Role] = field(default_factory=dict)
    # Whether a row is a player's, by its line or the name in it.
    rows: Mapping[str, bool] = field(default_factory=dict)
    weeks: Literal["points", "places"] | None = None
    # What to go by where the two differ.
    trust: Literal["weeks", "totals"] | None = None
    decimal: Literal["point", "comma"] | None = None

    def with_columns(self, roles: Mapping[str, Role]) -> "Answers":
        """These come last, and so have the last word."""
        kept = {key: role for key, role in self.columns.items() if key not in roles}
        return replace(self, columns={**kept, **roles})

    def with_row(self, row: int | str, *, is_player: bool) -> "Answers":
        return replace(self, rows={**self.rows, str(row): is_player})


class Option(NamedTuple):
    """One way to settle a question: in words, as `holdem league` is told it, and what follows."""

    label: str
    flag: str
    answers: Answers


def option(answers: Answers, label: str, **answer: Any) -> Option:
    """For an answer whose flag is its own name."""
    ((key, value),) = answer.items()
    typed = f'"{value}"' if " " in value else value
    return Option(label, f"--{key} {typed}", replace(answers, **answer))


def column_option(answers: Answers, label: str, roles: Mapping[str, Role]) -> Option:
    flags = " ".join(f"--column {letter}={role}" for letter, role in roles.items())
    return Option(label, flags, answers.with_columns(roles))


class SheetError(HoldemError):
    """A sheet that cannot be read as it is."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(f"Line {line}: {message}" if line else message, title="Bad sheet")
        self.cause, self.line = message, line


class Ambiguous(SheetError):
    """A sheet that could be read in several ways."""

    def __init__(self, message: str, *options: Option, line: int | None = None) -> None:
        super().__init__(message, line)
        self.options = options
