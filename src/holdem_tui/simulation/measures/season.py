"""A season's measures: how the best player fares, the cut, and what a missed week costs."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from statistics import fmean
from typing import NamedTuple

from holdem_tui import chance
from holdem_tui.league.field import Member
from holdem_tui.league.scoring import place_points
from holdem_tui.league.season.standings import standings
from holdem_tui.league.season.state import Season
from holdem_tui.simulation import measures
from holdem_tui.simulation.measures import HOW_MANY, ODDS, Measure, RunResult, Totals, skill

# Every night of every player in a usual league; a sample of them in a huge one.
_MOST_SAMPLED = 400
_loss = partial(Measure, unit="number", changes=("less", "more"), is_signed=True)

MEASURES = measures.MeasureSet(
    measures=(
        Measure("best_qualifies", "Best player qualifies", "often", changes=ODDS),
        Measure("best_leads", "Best player tops table", "often", changes=ODDS),
        Measure("best_wins", "Best player is champion", "often", changes=ODDS),
        Measure("best_rank", "Best player's rank", "number", changes=("better", "worse")),
        _loss("missed_points", "Missed week: points lost"),
        _loss("missed_ranks", "Missed week: places lost"),
        Measure("missed_seat", "Missed week: seat lost", "share", changes=ODDS),
        Measure("cut_points", "Points that qualify", "whole", is_signed=True),
        Measure("entrants", "Players a week", "number", changes=HOW_MANY),
        Measure("championship_purse", "Championship purse", "cents", is_optional=True),
        skill.SKILL_AHEAD,
        skill.BEST_PROFIT,
    ),
    distributions=(
        measures.Distribution("best_rank", "Where the best player ranks", "whole"),
        measures.Distribution("cut_points", "The points that it takes to qualify", "whole"),
    ),
    breakdowns=(
        measures.Breakdown(
            "absences",
            "By weeks missed",
            "missed",
            (
                Measure("players", "players", "number"),
                Measure("points", "points", "whole"),
                Measure("rank", "rank", "number"),
                Measure("qualifies", "qualifies", "share"),
            ),
            "Players as they happened to turn up, whatever their skill.",
            per_run=("players",),
        ),
        skill.breakdown(
            Measure("weeks", "weeks", "number"),
            Measure("points", "points", "whole"),
            Measure("qualifies", "qualifies", "share"),
            Measure("wins", "champion", "share"),
            Measure("profit", "profit", "cents", is_optional=True),
            note="One player's average season.",
        ),
    ),
    note=(
        "A missed week is measured by striking out each player's nights, one at a time, and "
        'ranking the league again. "Seat lost" is how often that puts a qualifier below the cut.'
    ),
)


def best_member(members: Sequence[Member]) -> Member | None:
    """The most skilled, then a balanced style, then the keenest. None if all are as skilled."""
    ranks = skill.ranks_of(member.entrant for member in members)
    if len(set(ranks.values())) < 2:
        return None
    return max(
        (member for member in members if member.name in ranks),
        key=lambda m: (ranks[m.name], m.profile.style == "balanced", m.attendance),
    )


def measure_season(season: Season, totals: Totals) -> RunResult:
    """The season must be over."""
    table = standings(season)
    entrants = [member.entrant for member in season.members]
    groups = {entrant.name: skill.group_of(entrant) for entrant in entrants}
    for row in table:
        weeks = len(row.places)
        both = {"players": 1, "points": row.points, "qualifies": row.qualifies}
        totals.add("absences", season.weeks - weeks, rank=row.rank, **both)
        wins = row.name == season.champion
        totals.add("skills", groups[row.name], weeks=weeks, wins=wins, profit=row.net, **both)
    for name in sorted(groups.keys() - {row.name for row in table}):
        nothing = {"players": 1, "points": 0, "qualifies": 0}
        totals.add("absences", season.weeks, **nothing)
        totals.add("skills", groups[name], weeks=0, wins=0, profit=0, **nothing)
    costs = costs_of_missing(season)
    values: dict[str, float] = {
        "missed_points": fmean(cost.points for cost in costs),
        "missed_ranks": fmean(cost.ranks for cost in costs),
        "cut_points": min(row.points for row in table if row.qualifies),
        "entrants": fmean(len(result.places) for result in season.results[:-1]),
        "championship_purse": season.results[-1].purse,
    }
    if seats := [cost.loses_seat for cost in costs if cost.loses_seat is not None]:
        values["missed_seat"] = fmean(seats)
    if best := best_member(season.members):
        own = next((row for row in table if row.name == best.name), None)
        values |= {
            "best_qualifies": own is not None and own.qualifies,
            "best_leads": own is table[0],
            "best_wins": best.name == season.champion,
            "best_rank": own.rank if own else len(table) + 1,
        }
    for distribution in MEASURES.distributions:
        if distribution.key in values:
            totals.count(distribution.key, values[distribution.key])
    values |= skill.skill_values(skill.ranks_of(entrants), {row.name: row.net for row in table})
    return RunResult(values, totals)


class MissedWeek(NamedTuple):
    points: float
    ranks: int
    # None for a player who had no seat in the championship to lose.
    loses_seat: bool | None


def costs_of_missing(season: Season) -> list[MissedWeek]:
    """Strikes out one player's night at a time, and ranks the league again by its own rules.

    The others keep their order, and are scored again as a field one smaller.
    """
    nights = [
        (week, finish.name)
        for week, result in season.nights.items()
        if week <= season.weeks
        for finish in result.places
    ]
    table = {row.name: row for row in standings(season)}
    costs = []
    for week, name in chance.shuffled(nights, season.seed, "missed weeks")[:_MOST_SAMPLED]:
        before = table[name]
        after = {row.name: row for row in standings(without(season, name, week))}.get(name)
        # Whoever missed their only night is not in the table at all.
        points, rank = (after.points, after.rank) if after else (0, len(table))
        loses_seat = not (after and after.qualifies) if before.qualifies else None
        costs.append(MissedWeek(before.points - points, rank - before.rank, loses_seat))
    return costs


def without(season: Season, name: str, week: int) -> Season:
    results = season.nights
    others = [finish for finish in results[week].places if finish.name != name]
    gone = season.finish(name, week)
    assert gone is not None
    rules = season.rules
    score = partial(
        place_points,
        rules,
        len(others),
        all_rebuys=sum(finish.rebuys + finish.re_entries for finish in others),
        purse=results[week].purse - rules.buy_in.purse,
        week=week,
    )
    places = []
    for place, finish in enumerate(others, 1):
        scored_as = finish.scored_as or finish.place
        scored_as -= scored_as > (gone.scored_as or gone.place)
        # Points for knock-outs, a bounty or a high hand stay as they were won.
        earned = score(scored_as, rebuys=finish.rebuys + finish.re_entries)
        places.append(
            finish._replace(place=place).scoring({**finish.points_by_source, "place": earned})
        )
    results[week] = results[week]._replace(places=tuple(places))
    return replace(season, results=tuple(results.values()))
