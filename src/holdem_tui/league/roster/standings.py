"""A league's standings from any file, and an account of them for people and for programs."""

from pathlib import Path
from typing import Any

from holdem_tui.errors import HoldemError
from holdem_tui.league.field import Member
from holdem_tui.league.roster.load import Roster, is_toml_roster, load_roster
from holdem_tui.league.roster.sheet.answers import Answers, SheetError
from holdem_tui.league.roster.sheet.read import read_sheet
from holdem_tui.league.roster.sheet.reading import Line, Reading
from holdem_tui.rules.points import tidy
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.text import counted


def read_standings(path: Path, answers: Answers, rules: Ruleset | None = None) -> Reading:
    """A sheet, or a roster in TOML. It raises nothing: see `Reading.problem`."""
    try:
        if is_toml_roster(path):
            return _reading_of(load_roster(path))
    except HoldemError as error:
        return Reading(problem=error)
    return read_sheet(path, answers, rules)


def summary(reading: Reading) -> str:
    """`24 players and 8 weeks of points. Week 9 is next.`"""
    players = counted(len(reading.players), "player")
    if reading.weeks:
        has_points = any(any(line.weekly_points) for line in reading.players)
        what = f"{counted(reading.weeks, 'week')} of {'points' if has_points else 'places'}"
    else:
        what = "their totals" if reading.has_points else "no points"
    week = reading.next_week
    coming = f"Week {week} is next." if week else "It does not say which week is next."
    return f"{players} and {what}. {coming}"


def reading_json(reading: Reading) -> dict[str, Any]:
    def player(line: Line) -> dict[str, Any]:
        share = reading.attendance(line)
        return {
            "name": line.name,
            "points": line.points,
            "weekly_points": line.weekly_points,
            "weekly_places": line.weekly_places,
            "attendance": 1.0 if share is None else round(share, 6),
            "nights": len(line.played) if line.nights is None and reading.weeks else line.nights,
            "wins": line.wins,
            "knockouts": line.knockouts,
        }

    return {
        "players": list(map(player, reading.players)),
        "next_week": reading.next_week,
        "ignored": reading.ignored,
        "notes": reading.notes,
    }


def _reading_of(roster: Roster) -> Reading:
    weeks = max(len(member.weekly_points) for member in roster.members)
    lines = [_line_of(member, weeks, roster.totals.get(member.name)) for member in roster.members]
    sizes = {week: sum(week in line.played for line in lines) for week in range(1, weeks + 1)}
    entrants = {week: size for week, size in sizes.items() if size}
    return Reading(lines, weeks, entrants, stated_week=roster.week)


def _line_of(member: Member, weeks: int, total: float | None) -> Line:
    weekly = (*member.weekly_points, *[None] * (weeks - len(member.weekly_points)))
    best_first = sorted(filter(None, weekly), reverse=True)
    # A total may leave out the worst weeks.
    sums = [tidy(sum(best_first[:kept])) for kept in range(weeks + 1)]
    if total is not None and total not in sums:
        raise SheetError(
            f"{member.name} has {total:,} points, but their weeks add up to {sums[-1]:,}."
        )
    played = frozenset(week for week, points in enumerate(weekly, 1) if points is not None)
    extra = member.points or 0
    # A roster's 100% may only be its default, and then the weeks know better.
    stated = None if weeks and member.attendance == 1 else member.attendance
    record = (None, None, None, stated)
    return Line(member.name, member.profile, extra + sums[-1], weekly, (), extra, played, *record)
