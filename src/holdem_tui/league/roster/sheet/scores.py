"""The points and places in a sheet: its weeks and its total, checked against each other."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import fmean

from holdem_tui.league.roster.sheet import cells, totals
from holdem_tui.league.roster.sheet.answers import (
    Ambiguous,
    Answers,
    Role,
    SheetError,
    column_option,
    option,
)
from holdem_tui.league.roster.sheet.columns import Column, labels
from holdem_tui.league.roster.sheet.file import Row
from holdem_tui.league.roster.sheet.table import shown
from holdem_tui.league.roster.sheet.weeks import Week, labelled_weeks, number_weeks
from holdem_tui.rules.points import tidy
from holdem_tui.text import counted, listed

_OF_PLACES = re.compile(r"\b(plac(es|ings?)|finish(es|ing)?|positions)\b", re.I)
# With this many steps and no fall, the weeks are running totals and not a run of luck.
_RUNNING_STEPS = 20
# With fewer players, the order of the rows could be chance.
_SORTED_PLAYERS = 6
_MISMATCHES_NAMED = 3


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

    @property
    def has_points(self) -> bool:
        """Whether the weeks have."""
        return any(any(week.points) for week in self.weeks)

    def read(self, titles: str, *, points_count_down: bool) -> None:
        """`points_count_down` is false if the league's points are known not to run n, …, 2, 1."""
        self.extras = [0] * len(self.rows)
        self._find_weeks()
        if self._are_places(titles, points_count_down=points_count_down):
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
        weeks = labelled_weeks(self.columns, self.answers)
        if not weeks:
            weeks = [Week(column) for column in totals.unlabelled_weeks(self.columns)]
        elif between := self._between(weeks):
            weeks = sorted([*weeks, *map(Week, between)], key=lambda week: week.column.index)
        for week in weeks:
            week.read(self.rows, self.notes)
        weeks = number_weeks(weeks, [])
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

    def _are_places(self, titles: str, *, points_count_down: bool) -> bool:
        """Whether the weeks' bare numbers are finishing places. 1 to n could be points too."""
        bare = [week for week in self.weeks if any(week.points) and not week.places_column]
        bare = [
            w for w in bare if not any(p and n for p, n in zip(w.places, w.points, strict=True))
        ]
        if not bare or self.answers.weeks:
            return bool(bare) and self.answers.weeks == "places"
        if any(any(week.places) for week in bare):
            return True
        if all(week.column.kind in ("points", "total") for week in bare):
            return False
        for total in totals.total_candidates(self.columns):
            is_best_first = len(self.rows) < 3 or total.numbers != sorted(total.numbers, key=_or_0)
            if is_best_first and totals.explain(total, self.weeks, self.columns):
                return False
        if not all(_could_be_places(week.points) for week in bare):
            return False
        is_said = _OF_PLACES.search(titles) and "point" not in titles.lower()
        if not all(_runs_from_1(week.points) for week in bare):
            return bool(is_said)
        if is_said or not points_count_down or totals.total_candidates(self.columns):
            return True
        if (verdict := self._wins_are_ones()) is not None or (
            verdict := self._low_is_first()
        ) is not None:
            return verdict
        raise Ambiguous(
            "Each week's numbers run from 1 up, so they could be finishing places or points.",
            option(self.answers, "Places: 1 is the winner", weeks="places"),
            option(self.answers, "Points: the most is the winner's", weeks="points"),
        )

    def _wins_are_ones(self) -> bool | None:
        wins = next((one for one in self.columns if one.kind == "wins" and one.is_free), None)
        ones = [sum(week.points[at] == 1 for week in self.weeks) for at in range(len(self.rows))]
        return True if wins and list(map(_or_0, wins.numbers)) == ones else None

    def _low_is_first(self) -> bool | None:
        """By the order of the rows, if they are in one."""
        lines = [
            list(filter(None, line)) for line in zip(*(w.points for w in self.weeks), strict=True)
        ]
        lines = [line for line in lines if line]
        if len(lines) < _SORTED_PLAYERS:
            return None
        if all(sum(a) >= sum(b) for a, b in pairwise(lines)):
            return False
        return True if all(fmean(a) <= fmean(b) for a, b in pairwise(lines)) else None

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
        if found := next(filter(None, sums), None):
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
            f"{shown(self.names[at])} has {given:,} on line {self.rows[at].line}, but their weeks "
            f"add up to {tidy(added):,}"
            for at, given, added in wrong[:_MISMATCHES_NAMED]
        ]
        more = [f"so it is for {len(wrong) - len(cases)} more"] * (len(wrong) > len(cases))
        cause = f"The weeks do not add up to {total.label}: {'; '.join(cases + more)}."
        if wrong and not self.answers.trust:
            options = [
                option(self.answers, "Go by the totals, and keep the weeks too", trust="totals"),
                option(self.answers, "Go by the weeks", trust="weeks"),
            ]
            if all(_could_be_places(week.points) for week in self.weeks):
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
        for column in (one for one in bonuses if one.is_numeric):
            self._check_figures(column)
            column.use, is_penalty = "bonus", "penalt" in column.heading.lower()
            for at, number in enumerate(map(_or_0, column.numbers)):
                self.extras[at] += -abs(number) if is_penalty else number
        if added := [one.label for one in bonuses if one.use]:
            self.notes.append(f"The points are the weeks together with {listed(added)}.")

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
                raise SheetError(f"{shown(text)}, in {column.label}, is not a number.", row.line)


def _or_0(number: float | None) -> float:
    return number or 0


def _could_be_places(numbers: Sequence[float | None]) -> bool:
    """Whole, and all different but for a chop."""
    places = list(filter(None, numbers))
    is_whole = all(place == int(place) and 1 <= place < 1000 for place in places)
    return is_whole and len(places) - len(set(places)) <= 1 + len(places) // 10


def _runs_from_1(numbers: Sequence[float | None]) -> bool:
    """A guest or two may be missing."""
    places = list(filter(None, numbers))
    guests = len(places) // 5
    return not places or (max(places) <= len(places) + guests and min(places) <= 1 + guests)
