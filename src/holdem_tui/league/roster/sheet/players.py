"""Each player's line, from the columns that have been made out."""

from math import inf

from holdem_tui.league.profile import Profile
from holdem_tui.league.roster import values
from holdem_tui.league.roster.sheet import cells
from holdem_tui.league.roster.sheet.answers import SheetError
from holdem_tui.league.roster.sheet.attendance import (
    counts,
    register,
    stated_attendance,
    zero_is_absence,
)
from holdem_tui.league.roster.sheet.file import Row
from holdem_tui.league.roster.sheet.reading import Line, Reading
from holdem_tui.league.roster.sheet.scores import Scores
from holdem_tui.rules.points import tidy
from holdem_tui.rules.schema.fields import MOST_ENTRANTS
from holdem_tui.text import listed


def take_players(reading: Reading, scores: Scores, *, all_score: bool | None) -> None:
    """`all_score` is whether last place gets points, if the rules are known."""
    columns, rows = scores.columns, scores.rows
    held = {week.number: week for week in scores.weeks if week.was_played}
    reading.weeks, reading.dropped = max(held, default=0), scores.dropped
    reading.planned_weeks = scores.planned_weeks
    weeks = [held.get(number) for number in range(1, reading.weeks + 1)]
    if empty := [str(number) for number, week in enumerate(weeks, 1) if not week]:
        reading.notes.append(
            f"There are no results for week{'s' * (len(empty) > 1)} {listed(empty)}."
        )
    nights, shares = stated_attendance(columns, rows, reading.weeks, scores.answers)
    if not weeks and (ticked := register(columns)):
        reading.stated_week, nights = len(ticked) + 1, list(map(sum, zip(*ticked, strict=True)))
    if is_zero_absent := zero_is_absence(scores.weeks, nights, all_score=all_score):
        reading.notes.append("A week with 0 points is taken as a night missed.")
    has_places = any(any(week.places) for week in scores.weeks)
    wins, knockouts = _counts(scores, "wins", reading.weeks or inf), _knockouts(scores)
    for at, (name, profile) in enumerate(zip(scores.names, _profiles(scores), strict=True)):
        points = tuple(week.points[at] if week else None for week in weeks)
        places = tuple(week.places[at] if week else None for week in weeks if has_places)
        played = frozenset(
            number
            for number, week in held.items()
            if week.points[at] or week.places[at] or (week.has(at) and not is_zero_absent)
        )
        total = scores.total.numbers[at] if scores.total else None
        if not weeks:
            total = tidy((total or 0) + scores.extras[at])
        elif total is None and all(any(week.points) for week in held.values()):
            total = tidy(sum(filter(None, points)) + scores.extras[at])
        extra = scores.extras[at] if weeks else total or 0
        record = (nights[at], wins[at], knockouts[at], shares[at])
        line = Line(name, profile, total, points, places, extra, played, *record)
        reading.players.append(line)


def take_entrants(reading: Reading, scores: Scores, counts_row: Row | None) -> None:
    """The sheet may leave out guests, who show in its row of entrants or in gaps between places."""
    for week in (week for week in scores.weeks if week.was_played):
        stated = int((counts_row and cells.number(counts_row.at(week.column.index))) or 0)
        seen = sum(week.number in line.played for line in reading.players)
        sizes = (seen, stated * (stated <= MOST_ENTRANTS), week.field_size)
        reading.entrants[week.number] = max(sizes)


def _counts(scores: Scores, kind: str, most: float = inf) -> list[int | None]:
    """A column headed Won that goes over `most` is in dollars."""
    found = [one for one in scores.columns if one.is_free and one.kind == kind]
    found = [one for one in found if one.role] or [
        one
        for one in found
        if one.is_numeric and not one.is_money and all((n or 0) <= most for n in one.numbers)
    ]
    if not found:
        return [None] * len(scores.rows)
    found[0].use = kind
    return counts(found[0], scores.rows)


def _knockouts(scores: Scores) -> list[int | None]:
    columns = filter(None, (week.knockouts_column for week in scores.weeks))
    weekly = [counts(column, scores.rows) for column in columns]
    stated = _counts(scores, "knockouts")
    if any(stated) or not weekly:
        return stated
    return [sum(filter(None, line)) for line in zip(*weekly, strict=True)]


def _profiles(scores: Scores) -> list[Profile]:
    """A column that is headed Skill, but grades the players in its own words, is passed over."""
    loaded: dict[str, Profile] = {}
    settings: list[dict[str, str]] = [{} for _ in scores.rows]
    for column in scores.columns:
        if not column.is_free or not (key := column.setting):
            continue
        given = {at: text for at, text in enumerate(column.texts) if not values.is_blank(text)}
        faults = []
        for at, text in given.items():
            try:
                values.profile({key: text}, loaded)
            except values.BadValue as error:
                faults.append(SheetError(f"The {key} {error}", scores.rows[at].line))
        if faults and (column.role or 2 * len(faults) <= len(given)):
            raise faults[0]
        if faults:
            column.why = faults[0].cause.removeprefix("The ").rstrip(".")
            continue
        column.use = key
        for at, text in given.items():
            settings[at][key] = text
    return [values.profile(own, loaded) for own in settings]
