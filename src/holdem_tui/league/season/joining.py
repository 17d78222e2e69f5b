"""Joining a real league in mid-season, from what was read in its sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import NamedTuple

from holdem_tui.errors import cannot_start
from holdem_tui.league.field import Member
from holdem_tui.league.roster.load import Roster
from holdem_tui.league.roster.sheet.reading import Line, Reading
from holdem_tui.league.scoring import place_points
from holdem_tui.league.season.earlier import earlier_winner, opening_after
from holdem_tui.league.season.members import member_names
from holdem_tui.league.season.start import new_season
from holdem_tui.league.season.state import Season
from holdem_tui.league.season.tonight import usual_field
from holdem_tui.rules.points import Score, tidy
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.text import as_spelt, counted, dollars

# Whoever is on the sheet may turn up, however few their points.
_LEAST_ATTENDANCE = 0.1
# A field size that gives the sheet's points to within this share of them is believed.
_CLOSE_ENOUGH = 0.1


@dataclass(frozen=True)
class SoFar:
    """What the league's player knows of the season so far. None is worked out from the sheet."""

    # The first week to play.
    week: int | None = None
    # On a usual night.
    entrants: int | None = None
    # Cents.
    fund: int | None = None
    bounty: int | None = None
    last_winner: str | None = None


class Joined(NamedTuple):
    season: Season
    # What was worked out or assumed, in sentences.
    notes: list[str]


def join_league(
    rules: Ruleset,
    reading: Reading,
    person: str,
    so_far: SoFar,
    *,
    seed: int | None = None,
    field: Sequence[str] = (),
) -> Joined:
    """`person` takes over their line of the sheet, or joins as a newcomer if they have none."""
    week = reading.next_week if so_far.week is None else so_far.week
    if week is None:
        raise cannot_start(
            "The sheet has totals, but does not say which week is next. "
            "Give the first week to play (2 or later), as in --week 6."
        )
    if so_far.week is None and week > rules.season.weeks + 1 > 1:
        raise cannot_start(
            f"The sheet has {reading.weeks} weeks, and {rules.name} has {rules.season.weeks}. "
            "Give it more (season.weeks), or pass over the columns that are not weeks."
        )
    notes: list[str] = []
    weeks = range(1, min(week, rules.season.weeks + 1))
    usual = so_far.entrants or _usual_field(rules, reading, weeks, notes)
    members = _members(rules, reading, len(weeks), usual, notes)
    own = as_spelt(person, (member.name for member in members))
    if own is None:
        notes.append(f"{person} is not on the sheet, and joins as a newcomer.")
    roster = Roster(tuple(members))
    season = new_season(
        rules, seed=seed, person=own or person, field=field, roster=roster, week=week
    )
    first, last = min(reading.entrants, default=0), max(reading.entrants, default=0)
    entrants = [reading.entrants.get(w, 0 if first < w < last else usual) for w in weeks]
    season = _with_opening(season, entrants, so_far)
    return Joined(season, [*notes, *_differences(rules, reading), *_opening_notes(season)])


def join_cast(rules: Ruleset, person: str, so_far: SoFar, *, seed: int | None = None) -> Joined:
    """With no sheet, nobody has points; but any weeks before the first have filled the funds."""
    season = new_season(rules, seed=seed, person=person, week=so_far.week)
    usual = so_far.entrants or usual_field(season)
    season = _with_opening(season, [usual] * (season.first_week - 1), so_far)
    return Joined(season, list(_opening_notes(season)))


def _with_opening(season: Season, entrants: Sequence[int], so_far: SoFar) -> Season:
    """With the funds that earlier weeks of these sizes leave, unless `so_far` knows better."""
    opening = opening_after(season, entrants)
    target = so_far.last_winner and member_names(season, [so_far.last_winner])[0]
    opening = replace(
        opening,
        fund=opening.fund if so_far.fund is None else so_far.fund,
        bounty=opening.bounty if so_far.bounty is None else so_far.bounty,
        target=target or opening.target,
    )
    return replace(season, opening=opening)


def _opening_notes(season: Season) -> Iterator[str]:
    opening = season.opening
    if opening.fund:
        yield f"The championship fund starts at {dollars(opening.fund)}."
    if opening.bounty and opening.target:
        yield f"The bounty is {dollars(opening.bounty)}, on {opening.target}."
    elif opening.bounty:
        yield f"With no last winner known, the {dollars(opening.bounty)} bounty rolls over."


def _usual_field(rules: Ruleset, reading: Reading, weeks: range, notes: list[str]) -> int:
    """From the weeks, the attendance, or else the size of field that scores the sheet's points."""
    if reading.entrants:
        return round(fmean(reading.entrants.values()))
    shares = [reading.attendance(line, len(weeks)) for line in reading.players]
    if any(shares):
        return max(2, round(sum(1 if share is None else share for share in shares)))
    most = max(2, min(len(reading.players), rules.max_entrants))
    size, why = most, "as the sheet does not say"
    if weeks and (weekly := sum(line.points or 0 for line in reading.players) / len(weeks)) > 0:
        gaps = {n: abs(sum(_ladder(rules, n, 1)) - weekly) for n in range(most, 1, -1)}
        if gaps[nearest := min(gaps, key=gaps.__getitem__)] <= _CLOSE_ENOUGH * weekly:
            size, why = nearest, "going by the points"
    notes.append(f"About {size} are taken to come to each night, {why}.")
    return size


def _ladder(rules: Ruleset, entrants: int, week: int) -> list[Score]:
    return [place_points(rules, entrants, place, week=week) for place in range(1, entrants + 1)]


def _members(
    rules: Ruleset, reading: Reading, weeks: int, usual: int, notes: list[str]
) -> list[Member]:
    shares = _guessed_attendance(reading, usual)
    members = [
        _member(rules, reading, line, weeks, share)
        for line, share in zip(reading.players, shares, strict=True)
    ]
    placed = members if any(m.weekly_places for m in members) else _placed(rules, members, reading)
    winners = [earlier_winner(placed, week) for week in reading.entrants]
    wins = [winners.count(member.name) for member in members]
    if any(line.wins is not None for line in reading.players):
        stated = [line.wins or 0 for line in reading.players]
        # Places that follow from the points cannot be right if they give other winners.
        placed, wins = placed if stated == wins else members, stated
    elif winners and not any(member.weekly_places for member in placed):
        notes.append("For tie-breaks, whoever scored most in a week is taken to have won it.")
    return [replace(member, wins=count) for member, count in zip(placed, wins, strict=True)]


def _guessed_attendance(reading: Reading, usual: int) -> list[float]:
    """For a sheet of totals alone: `usual` come, and those with more points come more often."""
    points = [max(line.points or 0, 0) for line in reading.players]
    if usual >= len(points) or not any(points):
        return [min(1, usual / len(points))] * len(points)
    shares = [one / sum(points) for one in points]
    for _ in range(20):
        scale = usual / sum(shares)
        shares = [min(1, max(_LEAST_ATTENDANCE, share * scale)) for share in shares]
    return [round(share, 2) for share in shares]


def _member(rules: Ruleset, reading: Reading, line: Line, weeks: int, guess: float) -> Member:
    weekly = [
        None if week not in line.played else _week_points(rules, reading, line, week)
        for week in range(1, reading.weeks + 1)
    ]
    rest = line.extra
    if line.points is not None and not reading.dropped:
        # The league's own total counts, whatever our rules make of the places.
        rest = line.points - sum(filter(None, weekly))
    share = reading.attendance(line, weeks)
    nights, unseen = line.nights, weeks - reading.weeks + min(reading.entrants, default=1) - 1
    if nights is None and reading.weeks and unseen:
        # They came as often in the weeks that the sheet does not show.
        nights = len(line.played) + round((share or 0) * unseen)
    is_counted = share is not None and line.stated_attendance is None
    return Member(
        line.name,
        line.profile,
        guess if share is None else share,
        points=tidy(rest) or (0 if line.nights and not line.played else None),
        weekly_points=tuple(weekly),
        weekly_places=line.weekly_places,
        nights=nights,
        knockouts=line.knockouts or 0,
        counted_from=_counted_from(reading, line, weeks) if is_counted else weeks + 1,
    )


def _counted_from(reading: Reading, line: Line, weeks: int) -> int:
    """Weeks that the sheet does not have say nothing of who came."""
    has_every_week = min(reading.entrants, default=0) == 1 and reading.weeks == weeks
    return 1 if has_every_week or line.nights is not None else weeks + 1


def _week_points(rules: Ruleset, reading: Reading, line: Line, week: int) -> Score:
    points = line.weekly_points[week - 1]
    if points is None and line.weekly_places and (place := line.weekly_places[week - 1]):
        return place_points(rules, reading.entrants[week], place, week=week)
    return points or 0


def _placed(rules: Ruleset, members: list[Member], reading: Reading) -> list[Member]:
    """With the places that the points prove, if every week's are just what the rules give."""
    places: list[dict[Score | None, int]] = []
    for week in range(1, reading.weeks + 1):
        ladder = _ladder(rules, reading.entrants.get(week, 0), week)
        scored = [one for m in members if (one := m.weekly_points[week - 1]) is not None]
        if len(set(ladder)) < len(ladder) or sorted(scored) != sorted(ladder):
            return members
        places.append({points: place for place, points in enumerate(ladder, 1)})
    return [
        replace(m, weekly_places=tuple(map(dict.get, places, m.weekly_points))) for m in members
    ]


def _differences(rules: Ruleset, reading: Reading) -> Iterator[str]:
    """Where the sheet is not scored as the rules are."""
    if reading.weeks < reading.planned_weeks != rules.season.weeks:
        yield (
            f"The sheet has columns for {reading.planned_weeks} weeks, but this season has "
            f"{rules.season.weeks} (season.weeks)."
        )
    if reading.dropped and reading.dropped != rules.season.drop_worst:
        yield (
            f"The sheet drops {counted(reading.dropped, 'week')}, but {rules.name} drops "
            f"{rules.season.drop_worst or 'none'}, so the totals will differ (season.drop_worst)."
        )
    elif reading.dropped:
        yield "Here no week is dropped until more are played than count: totals may be higher."
    if reading.weeks and not any(any(line.weekly_points) for line in reading.players):
        yield f"The places are scored by the rules of {rules.name}."
        if any(line.points is not None for line in reading.players):
            yield "Where the sheet's total differs, it counts."
