"""Each player's chance of qualifying, from thousands of quick runs of the weeks that are left.

No cards are dealt. Players attend at their own rates, and each night's finishing order is a
Plackett-Luce draw that favours the better and the tighter players.
"""

import numpy as np
from numpy.typing import NDArray

from holdem_tui import chance
from holdem_tui.league.scoring import place_points
from holdem_tui.league.season.fixtures import WEEKLY_SWING
from holdem_tui.league.season.standings import known_weeks, standings, weeks_that_count
from holdem_tui.league.season.state import Season
from holdem_tui.rules.formula import names_in
from holdem_tui.rules.points import MOST_DECIMALS

TRIALS = 2_500
# The odds of outlasting a balanced regular: a skill's, times a style's. They are fitted to the
# cast's own nights, by scripts/check_outlook.py.
STAYING_POWER = {
    "novice": 0.7,
    "regular": 1.0,
    "strong": 1.15,
    "expert": 1.2,
    "balanced": 1.0,
    "nit": 1.8,
    "tag": 1.3,
    "lag": 0.8,
    "station": 0.55,
    "maniac": 0.3,
}
# Players x weeks x trials: a huge league gets fewer trials, and not a long wait.
_MOST_CELLS = 3_000_000

Floats = NDArray[np.float64]


def chances_of_qualifying(season: Season, trials: int = TRIALS) -> dict[str, float]:
    """From 0 to 1, by name. It assumes that the person plays every week from now on."""
    table = {row.name: row for row in standings(season)}
    names = [member.name for member in season.members]
    weeks_left = season.weeks - season.weeks_played
    if not weeks_left:
        return {name: float(name in table and table[name].qualifies) for name in names}
    known = known_weeks(season)
    trials = max(1, min(trials, _MOST_CELLS // (len(names) * (len(known) + weeks_left))))
    rng = np.random.default_rng(chance.derive(season.seed, "outlook", season.week))
    scores = np.zeros((trials, len(names), len(known) + weeks_left))
    carried, attended = np.zeros(len(names)), np.zeros((trials, len(names)), dtype=int)
    # Less than the smallest step in points, to break ties in the order of today's table.
    edge = rng.random((trials, len(names))) / (2 * len(names) + 2)
    for index, row in enumerate(map(table.get, names)):
        if row is not None:
            scores[:, index, : len(known)] = [row.scores.get(week, 0) for week in known]
            carried[index], attended[:, index] = row.carried or 0, row.attended
            edge[:, index] += (len(names) - row.rank) / (len(names) + 1) * row.has_played
    for column, week in enumerate(range(season.week, season.weeks + 1), len(known)):
        present = _attendance(season, trials, rng)
        scores[:, :, column] = _night(season, week, present, rng)
        attended += present
    is_eligible = attended >= max(1, season.rules.season.min_weeks)
    if season.rules.season.drop_worst:
        scores = -np.sort(-scores, axis=2)[:, :, : weeks_that_count(season)]
    totals = np.where(is_eligible, carried + scores.sum(axis=2) + edge / 10**MOST_DECIMALS, -np.inf)
    qualified = is_eligible & (_ranks(-totals) < season.rules.season.qualifiers)
    return dict(zip(names, map(float, qualified.mean(axis=0)), strict=True))


def _attendance(season: Season, trials: int, rng: np.random.Generator) -> NDArray[np.bool_]:
    habits = np.array([member.attendance for member in season.members])
    swing = WEEKLY_SWING ** rng.uniform(-1, 1, (trials, 1))
    reluctance = rng.random((trials, len(habits))) / np.maximum(habits**swing, 1e-9)
    reluctance[:, [member.name == season.person for member in season.members]] = -1
    arrival = _ranks(reluctance)
    room = len(habits) if season.rules.late_entry.minutes else season.rules.max_entrants
    return np.asarray(((reluctance < 1) | (arrival < 2)) & (arrival < room))


def _night(
    season: Season, week: int, present: NDArray[np.bool_], rng: np.random.Generator
) -> Floats:
    profiles = [member.profile for member in season.members]
    power = np.array([STAYING_POWER[one.skill] * STAYING_POWER[one.style] for one in profiles])
    places = _ranks(np.where(present, rng.exponential(size=present.shape) / power, np.inf))
    entrants = present.sum(axis=1)
    knockouts = np.zeros_like(places)
    if "knockouts" in names_in(season.rules.points.formula):
        knockouts = np.take_along_axis(_knockouts(entrants, len(power), rng), places, axis=1)
    # The formula is worked out once for each field, place and count of knock-outs that came up.
    shape = (len(power) + 1,) * 3
    cases = np.ravel_multi_index((entrants[:, None], places, knockouts), shape)[present]
    distinct, which = np.unique(cases, return_inverse=True)
    worth = [
        place_points(season.rules, size, place + 1, knockouts=made, week=week)
        for size, place, made in np.transpose(np.unravel_index(distinct, shape)).tolist()
    ]
    points = np.zeros(present.shape)
    points[present] = np.array(worth)[which]
    # Those who play the most hands win these: the better of two places drawn at random.
    for bonus in (season.rules.points.bounty, season.rules.points.high_hand):
        lucky = (rng.random((2, len(entrants))).min(axis=0) * entrants).astype(int)
        points += bonus * (places == lucky[:, None])
    return points


def _knockouts(entrants: NDArray[np.intp], size: int, rng: np.random.Generator) -> NDArray[np.intp]:
    """By place from 0. Each player is put out by one of those who outlast them, at random."""
    place = np.arange(size)
    by = (rng.random((len(entrants), size)) * place).astype(np.intp)
    trial, loser = np.nonzero((place > 0) & (place < entrants[:, None]))
    counts = np.zeros_like(by)
    np.add.at(counts, (trial, by[trial, loser]), 1)
    return counts


def _ranks(keys: Floats) -> NDArray[np.intp]:
    """Each player's position from 0, the smallest key first."""
    return keys.argsort(axis=1).argsort(axis=1)
