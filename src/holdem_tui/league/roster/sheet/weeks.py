"""A sheet's weeks: which columns are theirs, in what order, and what each player did in them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from holdem_tui.league.roster.sheet import cells
from holdem_tui.league.roster.sheet.answers import Ambiguous, Answers, SheetError, column_option
from holdem_tui.league.roster.sheet.columns import Column, labels
from holdem_tui.league.roster.sheet.dates import in_order
from holdem_tui.league.roster.sheet.file import Row
from holdem_tui.rules.schema.fields import MOST_ENTRANTS
from holdem_tui.text import excerpt

MOST_WEEKS = 999
_OUT_OF = re.compile(r"([1-9]\d{0,2})(?:st|nd|rd|th)? ?(?:/|of) ?([1-9]\d{0,2})")
# A league whose first column is game 101 numbers its nights from its founding, or by the calendar.
_LATEST_FIRST_WEEK = 26


@dataclass(eq=False)
class Week:
    """The lists have an item for each player, which is None for one who was not there."""

    column: Column
    # Beside the points, where a week has several columns.
    places_column: Column | None = None
    knockouts_column: Column | None = None
    number: int = 0
    points: list[float | None] = field(default_factory=list)
    places: list[int | None] = field(default_factory=list)

    @property
    def was_played(self) -> bool:
        return any(self.points) or any(self.places)

    @property
    def field_size(self) -> int:
        """As far as its places show, such as 7th or 3/12."""
        sizes = (int(found[2]) for found in map(_OUT_OF.fullmatch, self.column.texts) if found)
        return max([0, *sizes, *filter(None, self.places)])

    def has(self, player: int) -> bool:
        return self.points[player] is not None or self.places[player] is not None

    def read(self, rows: Sequence[Row], notes: list[str]) -> None:
        """A bare number is taken for points, unless its heading says that it is a place."""
        scores = [_score(self.column, row, notes) for row in rows]
        self.points = [score.number for score in scores]
        self.places = [score.place for score in scores]
        if self.column.kind == "place":
            self.take_as_places(rows)
        elif self.places_column:
            scores = [_score(self.places_column, row, notes) for row in rows]
            self.places = [
                s.place or _place(s.number, self.places_column, row)
                for s, row in zip(scores, rows, strict=True)
            ]

    def take_as_places(self, rows: Sequence[Row]) -> None:
        for at, row in enumerate(rows):
            if self.places[at] is None:
                self.places[at] = _place(self.points[at], self.column, row)
                self.points[at] = None


def labelled_weeks(columns: Sequence[Column], answers: Answers) -> list[Week]:
    """Those that a heading, or the owner, calls a week; as the sheet has them."""
    found = [one for one in columns if one.is_free and (one.role == "week" or one.meaning.is_week)]
    if not any(_has_figures(one) or one.role for one in found):
        return []
    # "Total after week 8" is no week, but "Week 1 total" beside "Week 2 total" is.
    if sum(one.kind == "total" for one in found) == 1:
        found = [one for one in found if one.kind != "total"]
    groups: dict[object, list[Column]] = {}
    for column in found:
        key = column.meaning.numbers or column.meaning.date
        groups.setdefault(column if column.role else key, []).append(column)
    is_split = 2 * sum(len(group) > 1 for group in groups.values()) > len(groups)
    weeks = (_week_of(group, answers, is_split=is_split) for group in groups.values())
    return [week for week in weeks if week]


def number_weeks(weeks: list[Week], notes: list[str]) -> list[Week]:
    """In order, by their headings' numbers, or else by their dates, or else as they stand."""
    labelled = [week.column.meaning.numbers for week in weeks]
    dates = [week.column.meaning.date for week in weeks]
    if all(labelled) and len(set(labelled)) == len(weeks):
        weeks = sorted(weeks, key=lambda week: week.column.meaning.numbers)
        first = weeks[0].column.meaning.numbers[0] if weeks else 1
        if all(len(numbers) == 1 for numbers in labelled) and 1 <= first <= _LATEST_FIRST_WEEK:
            for week in weeks:
                week.number = week.column.meaning.numbers[0]
            return weeks
        notes.append(f"{weeks[0].column.label} is taken as week 1, and the rest follow it.")
    elif all(dates):
        weeks = [weeks[at] for at in in_order(dates)]
    if len(weeks) > MOST_WEEKS:
        raise SheetError(f"There are more than {MOST_WEEKS} weeks.")
    for number, week in enumerate(weeks, 1):
        week.number = number
    return weeks


def _week_of(group: list[Column], answers: Answers, *, is_split: bool) -> Week | None:
    if len(group) == 1 and not (is_split and group[0].kind not in ("", "points", "place")):
        (only,) = group
        return Week(only) if _has_figures(only) or only.is_empty or only.role else None

    def of(*kinds: str) -> list[Column]:
        return [one for one in group if one.kind in kinds and not one.is_money]

    # With no parts to add up, a week's total is the running one.
    scores = (
        (of("total") if of("bonus", "knockouts") else []) or of("points") or of("") or of("total")
    )
    if len(scores) > 1:
        raise Ambiguous(
            f"{labels(scores)} are headed as the same week.",
            column_option(answers, "Each is a night", {one.letter: "week" for one in scores}),
            *(
                column_option(answers, f"Pass over {one.label}", {one.letter: "ignore"})
                for one in scores
            ),
        )
    # "Week 1" beside "Week 1 points" is the place.
    places = of("place") or [one for one in of("") if one not in scores and one.is_numeric]
    if not scores and not places:
        return None
    beside = places[0] if places and scores else None
    return Week((scores or places)[0], beside, next(iter(of("knockouts")), None))


def _has_figures(column: Column) -> bool:
    return any(text[:1].isdigit() or cells.score(text) for text in column.texts)


def _score(column: Column, row: Row, notes: list[str]) -> cells.Result:
    text = row.at(column.index)
    if found := cells.score(text, column.decimal):
        return found
    if finish := _OUT_OF.fullmatch(text):
        return cells.Result(None, int(finish[1]))
    if not cells.is_missed(text):
        if re.search(r"[\d#=]", text):
            raise SheetError(f"{excerpt(text)}, in {column.label}, is not a number.", row.line)
        notes.append(
            f"Line {row.line}: {excerpt(text)}, in {column.label}, is taken as a night missed."
        )
    return cells.Result(None, None)


def _place(number: float | None, column: Column, row: Row) -> int | None:
    if number and not (number == int(number) and 1 <= number <= MOST_ENTRANTS):
        raise SheetError(f"{number:g}, in {column.label}, is not a finishing place.", row.line)
    return int(number) if number else None
