"""Each player's chance of qualifying, and of finishing first."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeVar

from holdem_tui.league.season.bounds import Bounds
from holdem_tui.league.season.standings import standings
from holdem_tui.league.season.state import Season
from holdem_tui.league.season.trials import Trials, among_eligible, in_the_top

T = TypeVar("T")
TRIALS = 2_500
# Sampling cannot show that something is certain, so it never gives nearer to 0 or 1 than this.
LEAST_DOUBT = 0.0001


class Outlook(NamedTuple):
    """Chances by name. One is exactly 0 or 1 only if arithmetic shows it."""

    qualify: Mapping[str, float]
    first: Mapping[str, float]


def outlook(season: Season, trials: int = TRIALS) -> Outlook:
    """It assumes that the person plays every week from now on."""
    if season.weeks_played == season.weeks:
        rows = [row for row in standings(season) if row.has_played]
        nobody = dict.fromkeys((member.name for member in season.members), 0.0)
        qualify = nobody | {row.name: float(row.qualifies) for row in rows}
        return Outlook(qualify, nobody | {row.name: 1.0 for row in rows[:1]})
    runs, bounds = Trials(season, trials), Bounds(season)
    tables = runs.tables(range(season.week + 1, season.weeks + 1))
    present, places, points = runs.night(season.week)
    merits = tables.merits(present, places, points)
    eligible = among_eligible(season, merits, tables.attended + present)
    qualified = in_the_top(eligible, season.rules.season.qualifiers).mean(axis=0).tolist()
    led = in_the_top(merits, 1).mean(axis=0).tolist()
    return Outlook(
        {n: settled(p, bounds.qualifies, n) for n, p in zip(runs.names, qualified, strict=True)},
        {n: settled(p, bounds.comes_first, n) for n, p in zip(runs.names, led, strict=True)},
    )


def settled(sampled: float, verdict: Callable[[T], bool | None], case: T) -> float:
    """The arithmetic's verdict, if it has one. It can have one only if every trial agreed."""
    if sampled in (0, 1) and verdict(case) == sampled:
        return sampled
    return min(max(sampled, LEAST_DOUBT), 1 - LEAST_DOUBT)
