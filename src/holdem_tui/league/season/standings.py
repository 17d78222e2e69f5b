"""The league table, with dropped weeks, tie-breaks and the cut."""

from collections import Counter
from collections.abc import Mapping
from itertools import pairwise
from math import inf
from typing import NamedTuple

from holdem_tui import chance
from holdem_tui.league.field import Member
from holdem_tui.league.season.attendance import nights_before
from holdem_tui.league.season.ledger import fee_weeks, final_standings_prizes
from holdem_tui.league.season.state import Season
from holdem_tui.league.tournament.events import Finish
from holdem_tui.rules.points import Score, tidy
from holdem_tui.text import ordinal


class Standing(NamedTuple):
    """One player's season. Money is in cents, and includes the championship's."""

    name: str
    points: Score
    # A roster's total for the weeks before the first one played here.
    carried: Score | None
    # Points and places by week, for the weeks that they played.
    scores: Mapping[int, Score]
    places: Mapping[int, int]
    dropped: frozenset[int]
    paid: int
    prizes: int
    bounties: int
    knockouts: int
    rank: int = 0
    qualifies: bool = False
    # Why they are ahead of the next player, when the two are level on points.
    tie_break: str = ""
    # Weeks that they came. Those behind a roster's total are taken from their attendance rate.
    attended: int = 0
    # False once they can no longer come `season.min_weeks` times.
    is_eligible: bool = True
    # A sheet may count wins in weeks whose places it does not give.
    wins: int = 0
    # Those of `attended` that are known, and not estimated.
    nights: int = 0

    @property
    def has_played(self) -> bool:
        return bool(self.scores) or self.carried is not None

    @property
    def net(self) -> int:
        return self.prizes + self.bounties - self.paid


def standings(season: Season) -> list[Standing]:
    """Everyone who has played a week, the leader first; and the person, even if they have not."""
    finishes: dict[str, dict[int, Finish]] = {member.name: {} for member in season.members}
    for week, result in season.nights.items():
        for finish in result.places:
            finishes[finish.name][week] = finish
    known, counted = known_weeks(season), weeks_that_count(season)
    rows = [
        _unranked(season, member, finishes[member.name], known, counted)
        for member in season.members
    ]
    rows = [row for row in rows if row.has_played or row.name == season.person]
    rows.sort(key=lambda row: (not row.has_played, -row.points, tie_order(season, row)))
    reasons = [_tie_break(season, *pair) for pair in pairwise(rows)] + [""]
    seated, fees = _seated(season, rows), fee_weeks(season)
    awards = dict(enumerate(final_standings_prizes(season) if season.is_over else (), 1))
    return [
        row._replace(
            rank=rank,
            qualifies=row.name in seated,
            tie_break=reason,
            paid=row.paid + season.rules.season.fee * (row.name in fees),
            prizes=row.prizes + awards.get(rank, 0),
        )
        for rank, (row, reason) in enumerate(zip(rows, reasons, strict=False), 1)
    ]


def own_standing(season: Season) -> Standing | None:
    """The person's row; None in a season that nobody plays at the keyboard."""
    return next((row for row in standings(season) if row.name == season.person), None)


def qualifiers(season: Season) -> list[str]:
    """Those who would play the championship if it were tonight, by rank."""
    return [row.name for row in standings(season) if row.qualifies]


def known_weeks(season: Season) -> range:
    """The weeks so far whose points are known one by one. Only these can be dropped."""
    has_grid = any(member.weekly_points for member in season.members)
    return range(1 if has_grid else season.first_week, season.weeks_played + 1)


def weeks_that_count(season: Season) -> int:
    """How many of the known weeks will count when the season is complete."""
    return max(0, season.weeks + 1 - known_weeks(season).start - season.rules.season.drop_worst)


def points_race(season: Season) -> dict[str, list[Score]]:
    """Each player's total before the first known week, and after each. The leader is first."""
    known = known_weeks(season)
    counted = weeks_that_count(season)
    return {
        row.name: [
            tidy((row.carried or 0) + _split(row.scores, range(known.start, end), counted)[0])
            for end in range(known.start, known.stop + 1)
        ]
        for row in standings(season)
    }


def _seated(season: Season, rows: list[Standing]) -> set[str]:
    """A seat that `season.min_weeks` denies passes down, unless that would leave no game."""
    played = [row for row in rows if row.has_played]
    eligible = [row for row in played if row.is_eligible]
    if len(eligible) < 2:
        eligible = sorted(played, key=lambda row: not row.is_eligible)[:2]
    return {row.name for row in eligible[: season.rules.season.qualifiers]}


def _unranked(
    season: Season, member: Member, finishes: Mapping[int, Finish], known: range, counted: int
) -> Standing:
    weekly = {week: finish for week, finish in finishes.items() if week in known}
    scores = {w: points for w, points in enumerate(member.weekly_points, 1) if points is not None}
    scores |= {week: finish.points for week, finish in weekly.items()}
    points, dropped = _split(scores, known, counted)
    nights, attended = finishes.values(), len(scores)
    if member.nights is not None:
        attended = member.nights + len(weekly)
    elif member.points is not None and known.start > 1:
        attended += max(1, round(member.attendance * (known.start - 1)))
    places = {week: place for week, place in enumerate(member.weekly_places, 1) if place}
    weeks_left = season.weeks - season.weeks_played
    return Standing(
        member.name,
        tidy((member.points or 0) + points),
        member.points,
        scores,
        places | {week: finish.place for week, finish in weekly.items()},
        dropped,
        paid=sum(finish.paid for finish in nights),
        prizes=sum(finish.prize for finish in nights),
        bounties=sum(finish.bounty for finish in nights),
        knockouts=member.knockouts + sum(finish.knockouts for finish in nights),
        wins=member.wins + sum(finish.place == 1 for finish in weekly.values()),
        attended=attended,
        nights=nights_before(member) + len(weekly),
        is_eligible=attended + weeks_left >= season.rules.season.min_weeks,
    )


def _split(scores: Mapping[int, Score], weeks: range, counted: int) -> tuple[Score, frozenset[int]]:
    """The points from the best weeks, and the other weeks. A missed week scores nothing."""
    best_first = sorted(weeks, key=lambda week: -scores.get(week, 0))
    total = sum(scores.get(week, 0) for week in best_first[:counted])
    return total, frozenset(best_first[counted:])


def tie_order(season: Season, row: Standing) -> tuple[object, ...]:
    """Of two players level on points, the one with the lesser key is ahead."""
    latest = season.weeks_played
    # Sorted places compare as counts do: the first difference is a place that one has more of.
    return (
        -row.wins,
        (*sorted(_lesser_places(row).elements()), inf),
        row.places.get(latest, inf),
        # A sheet of points has no places, but the better finish scored more.
        -row.scores.get(latest, -inf),
        chance.derive(season.seed, "tie card", row.name),
    )


def _lesser_places(row: Standing) -> Counter[int]:
    return Counter(place for place in row.places.values() if place > 1)


def _tie_break(season: Season, higher: Standing, lower: Standing) -> str:
    if higher.points != lower.points or not lower.has_played:
        return ""
    if higher.wins > lower.wins:
        return "more wins"
    if more := _lesser_places(higher) - _lesser_places(lower):
        return f"more {ordinal(min(more))}s"
    is_level = tie_order(season, higher)[:-1] == tie_order(season, lower)[:-1]
    return "higher card" if is_level else f"better in week {season.weeks_played}"
