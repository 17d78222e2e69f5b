"""What was read from a sheet, with an account of every row and column."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from holdem_tui.errors import HoldemError
from holdem_tui.league.profile import Profile
from holdem_tui.league.roster.sheet.columns import Column
from holdem_tui.league.roster.sheet.file import Row
from holdem_tui.text import excerpt


class Line(NamedTuple):
    """One player. What the sheet does not tell is None, as is a week that they missed."""

    name: str
    profile: Profile
    # The sheet's total, or else what its points add up to.
    points: float | None
    weekly_points: tuple[float | None, ...]
    weekly_places: tuple[int | None, ...]
    # Points that belong to no week.
    extra: float
    # The weeks that they were there.
    played: frozenset[int]
    nights: int | None
    wins: int | None
    knockouts: int | None
    # As a column gives it, from 0 to 1.
    stated_attendance: float | None


@dataclass
class Reading:
    """With a `problem` it has no players, but the rows and columns are as far as it got."""

    players: list[Line] = field(default_factory=list)
    # The last week that has been played; 0 if the sheet has no weeks.
    weeks: int = 0
    # How many played, for each week that anybody did.
    entrants: dict[int, int] = field(default_factory=dict)
    # How many of each player's worst weeks the totals leave out.
    dropped: int = 0
    columns: list[Column] = field(default_factory=list)
    # Every row under the headings, and the players' alone.
    all_rows: Sequence[Row] = ()
    rows: Sequence[Row] = ()
    passed: list[tuple[Row, str]] = field(default_factory=list)
    # Columns and worksheets that were passed over, in words.
    left_out: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    worksheets: list[str] = field(default_factory=list)
    problem: HoldemError | None = None
    # The week that is next, where the file says so outright.
    stated_week: int | None = None
    # The last week that has a column, played or not.
    planned_weeks: int = 0

    @property
    def has_points(self) -> bool:
        return bool(self.weeks) or any(line.points for line in self.players)

    @property
    def next_week(self) -> int | None:
        """None where there are totals only."""
        return self.stated_week or (self.weeks + 1 if self.weeks or not self.has_points else None)

    @property
    def ignored(self) -> list[str]:
        """Each row, column and worksheet that was passed over, and why."""
        rows = sorted(self.passed, key=lambda pair: pair[0].line)
        columns = [] if self.problem else self.columns
        unused = (one for one in columns if not one.use and not one.is_empty)
        return [
            *(f"line {row.line} ({excerpt(row)}): {why}" for row, why in rows),
            *(f"{column.label}: {column.why}" for column in unused),
            *self.left_out,
        ]

    def attendance(self, line: Line, weeks: int | None = None) -> float | None:
        """From 0 to 1. `weeks` is how many have been played, for a sheet that does not tell."""
        if line.stated_attendance is not None:
            return line.stated_attendance
        if line.nights is None:
            return len(line.played) / len(self.entrants) if self.entrants else None
        weeks = weeks or (self.stated_week or 1) - 1
        held = max(len(self.entrants), weeks, *(one.nights or 0 for one in self.players))
        return line.nights / held if held else None
