"""The points and places in a sheet: its weeks and its total, checked against each other."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from holdem_tui.league.roster.sheet import cells, totals
from holdem_tui.league.roster.sheet.answers import (
    Ambiguous,
    Answers,
    Role,
    SheetError,
    column_option,
    option,
)
from holdem_tui.league.roster.sheet.attendance import register_columns
from holdem_tui.league.roster.sheet.columns import Column, labels
from holdem_tui.league.roster.sheet.file import Row
from holdem_tui.league.roster.sheet.places import are_places, could_be_places
from holdem_tui.league.roster.sheet.weeks import Week, labelled_weeks, number_weeks
from holdem_tui.rules.points import tidy
from holdem_tui.text import counted, excerpt, listed

# With this many steps and no fall, the weeks are running totals and not a run of luck.
_RUNNING_STEPS = 20
_MISMATCHES_NAMED = 3
_ONE_PART = re.compile(r"\b(plac|finish|position|tourn|game|base)", re.I)


@dataclass
class Scores:
    """`read` fills in the rest."""

    columns: Sequence[Column]
    rows: Sequence[Row]
    names: Sequence[str]
    answers: Answers
    notes: list[str]
    weeks: list[Week] = field(default_factory=list)
    total: Column | None = None
    # How many of each player's worst weeks the total leaves out.
    dropped: int = 0
    # For each player, the points that are in no week.
    extras: list[float] = field(default_factory=list)
    # The last week that has a column, played or not.
    planned_weeks: int = 0

    @property
    def has_points(self) -> bool:
        """Whether the weeks have."""
        return any(any(week.points) for week in self.weeks)

    def read(self, titles: str, *, points_count_down: bool) -> None:
        """`titles` and `points_count_down` help to tell places from points."""
        self.extras = [0] * len(self.rows)
        self._find_weeks()
        if are_places(
            self.weeks, self.columns, self.answers, titles, points_count_down=points_count_down
        ):
            for week in self.weeks:
                week.take_as_places(self.rows)
        if self.has_points:
            self._check_against_total()
        else:
            self._take_only_total()
        self.weeks = number_weeks(self.weeks, self.notes)
        for week in self.weeks:
            what = "" if any(week.points) or not week.was_played else " places"
            week.column.use = f"week {week.number}{what}"
            for beside, part in ((week.places_column, "places"), (week.knockouts_column, "KOs")):
                if beside:
                    beside.use = f"week {week.number} {part}"
        if self.total:
            self.total.use = "total"
            self._check_figures(self.total)

    def _find_weeks(self) -> None:
        for column in register_columns(self.columns):
            column.use = "who came"
        weeks = labelled_weeks(self.columns, self.answers)
        if not weeks:
            weeks = [Week(column) for column in totals.unlabelled_weeks(self.columns)]
        elif between := self._between(weeks):
            weeks = sorted([*weeks, *map(Week, between)], key=lambda week: week.column.index)
        for week in weeks:
            week.read(self.rows, self.notes)
        weeks = number_weeks(weeks, [])
        self.planned_weeks = weeks[-1].number if weeks else 0
        # A sheet often has a column ready for each week to come.
        while weeks and not weeks[-1].was_played:
            weeks.pop().column.use = "to come"
        for week in weeks:
            week.column.use = "week"
        self.weeks = weeks

    def _between(self, weeks: list[Week]) -> list[Column]:
        """A night with a name of its own, among those that are numbered."""
        first, last = weeks[0].column.index, weeks[-1].column.index
        unknown = [one for one in totals.unknown_figures(self.columns) if not one.meaning.is_week]
        unknown = [one for one in unknown if first < one.index < last and not one.role]
        if unknown and not totals.total_candidates(self.columns):
            roles: tuple[tuple[str, Role], ...] = (("A week", "week"), ("Pass it over", "ignore"))
            raise Ambiguous(
                f"{unknown[0].label} stands among the weeks. Is it one?",
                *(column_option(self.answers, label, {unknown[0].letter: r}) for label, r in roles),
            )
        lines = zip(*(one.numbers for one in (*unknown, *(w.column for w in weeks))), strict=True)
        added = [sum(filter(None, line)) for line in lines]
        is_needed = any(one.numbers == added for one in totals.total_candidates(self.columns))
        return unknown if is_needed else []

    def _take_only_total(self) -> None:
        if self.weeks:
            self.total = next(iter(totals.total_candidates(self.columns)), None)
            if self.total and self.total.numbers == self._sums_of_places():
                self.total.why, self.total = "it adds up the places", None
        elif found := totals.only_total(self.columns, self.answers):
            self.total = found.total
            for part in found.parts:
                part.why = "it is part of the total"
            if not found.total.kind:
                self.notes.append(f"{found.total.label} is taken as the points.")
            self._check_for_parts(found)
            self._add_bonuses([one for one in self.columns if one.role == "bonus"], "total")
            totalled = zip(self.names, found.total.numbers, strict=True)
            if blank := [excerpt(name) for name, number in totalled if number is None]:
                self.notes.append(f"No total is given for {listed(blank)}, so it is 0.")

    def _check_for_parts(self, found: totals.Sum) -> None:
        """Beside Knock-out Points, Place Points may be only a part of the score."""
        others = [one for one in self.columns if one.kind == "bonus" and not one.role]
        others = [one for one in others if any(one.numbers)]
        if others and not found.parts and _ONE_PART.search(found.total.heading):
            roles: tuple[tuple[str, Role], ...] = (("Add", "bonus"), ("Pass over", "ignore"))
            raise Ambiguous(
                f"Is {found.total.label} the total, or must {labels(others)} be added to it?",
                *(
                    column_option(self.answers, label, {one.letter: role for one in others})
                    for label, role in roles
                ),
            )

    def _sums_of_places(self) -> list[int]:
        return [
            sum(filter(None, line)) for line in zip(*(w.places for w in self.weeks), strict=True)
        ]

    def _check_against_total(self) -> None:
        headed = totals.total_candidates(self.columns)
        tried = (
            *headed,
            *([] if any(one.role for one in headed) else totals.unknown_figures(self.columns)),
        )
        sums = (totals.explain(total, self.weeks, self.columns) for total in tried)
        # Of a total and a net total, the one that counts is the one that sorts the table.
        found = min(filter(None, sums), key=_precedence, default=None)
        if found:
            self._take_sum(found)
        elif headed:
            self._take_mismatch(headed[0])
        else:
            self._take_weeks_alone()

    def _take_sum(self, found: totals.Sum) -> None:
        self.total, self.dropped = found.total, found.dropped
        if found.is_running:
            self._take_differences()
        if found.dropped:
            self.notes.append(
                f"The totals leave out each player's worst {counted(found.dropped, 'week')}."
            )
        if found.parts:
            self._carry_the_rest(found.total)
            self.notes.append(f"The totals are the weeks together with {labels(found.parts)}.")
        for part in found.parts:
            if part.kind not in ("wins", "knockouts", "nights", "attendance"):
                part.use = "bonus"

    def _take_mismatch(self, total: Column) -> None:
        self._check_figures(total)
        wrong = list(totals.mismatches(total, self.weeks))
        first = self.weeks[0].number
        self.total = total
        if first > 1 and all(given > added for _, given, added in wrong):
            self.notes.append(f"The totals also have the points from before week {first}.")
            self._carry_the_rest(total)
            return
        cases = [
            f"{excerpt(self.names[at])} has {given:,} on line {self.rows[at].line}, but their "
            f"weeks add up to {tidy(added):,}"
            for at, given, added in wrong[:_MISMATCHES_NAMED]
        ]
        more = [f"so it is for {len(wrong) - len(cases)} more"] * (len(wrong) > len(cases))
        cause = f"The weeks do not add up to {total.label}: {'; '.join(cases + more)}."
        if wrong and not self.answers.trust:
            options = [
                option(self.answers, "Go by the totals, and keep the weeks too", trust="totals"),
                option(self.answers, "Go by the weeks", trust="weeks"),
            ]
            if all(map(could_be_places, self.weeks)):
                options.append(
                    option(self.answers, "The weeks are finishing places", weeks="places")
                )
            raise Ambiguous(cause, *options)
        if wrong:
            self.notes.append(f"{cause} The {self.answers.trust} count.")
        if self.answers.trust == "totals":
            self._carry_the_rest(total)
        elif wrong:
            total.why, self.total = "as you asked", None

    def _take_weeks_alone(self) -> None:
        steps = (len(self.weeks) - 1) * len(self.rows)
        if steps >= _RUNNING_STEPS and totals.is_running(self.weeks) and not self.answers.weeks:
            self._take_differences()
        bonuses = [one for one in self.columns if one.is_free and one.kind == "bonus"]
        self._add_bonuses([one for one in bonuses if one.is_numeric], "weeks")

    def _add_bonuses(self, bonuses: Sequence[Column], to: str) -> None:
        for column in bonuses:
            self._check_figures(column)
            column.use, is_penalty = "bonus", "penalt" in column.heading.lower()
            for at, number in enumerate(map(_or_0, column.numbers)):
                self.extras[at] += -abs(number) if is_penalty else number
        if bonuses:
            self.notes.append(f"The points are the {to} together with {labels(bonuses)}.")

    def _take_differences(self) -> None:
        self.notes.append("Each week's column is a running total, so its points are the rise.")
        for at in range(len(self.rows)):
            before: float = 0
            for week in self.weeks:
                if (now := week.points[at]) is not None:
                    week.points[at], before = tidy(now - before), now

    def _carry_the_rest(self, total: Column) -> None:
        for at, given, added in totals.mismatches(total, self.weeks):
            self.extras[at] = tidy(given - added)

    def _check_figures(self, column: Column) -> None:
        for row, text, number in zip(self.rows, column.texts, column.numbers, strict=True):
            if number is None and not cells.is_missed(text):
                raise SheetError(f"{excerpt(text)}, in {column.label}, is not a number.", row.line)


def _precedence(found: totals.Sum) -> tuple[bool, ...]:
    return not found.total.kind, not found.total.is_descending, not (found.dropped or found.parts)


def _or_0(number: float | None) -> float:
    return number or 0
