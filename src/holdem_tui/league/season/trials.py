"""Thousands of quick runs of the weeks that are left, all at once. No cards are dealt.

Players attend at their own rates, and each night's finishing order is a Plackett-Luce draw that
favours the better and the tighter players. Arrays have a row a trial, and a column a member.
"""

from collections.abc import Collection
from functools import cache, partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from holdem_tui import chance
from holdem_tui.league.field import Member
from holdem_tui.league.scoring import place_points
from holdem_tui.league.season.attendance import habits
from holdem_tui.league.season.fixtures import WEEKLY_SWING
from holdem_tui.league.season.standings import known_weeks, standings, tie_order, weeks_that_count
from holdem_tui.league.season.state import Season
from holdem_tui.rules.formula import names_in
from holdem_tui.rules.points import MOST_DECIMALS

# The odds of outlasting a balanced regular: a skill's, times a style's. They are fitted to the
# cast's own nights, by scripts/check_outlook.py.
STAYING_POWER = {
    "novice": 0.75,
    "regular": 1.0,
    "strong": 0.8,
    "expert": 1.05,
    "master": 1.05,
    "balanced": 1.0,
    "nit": 1.5,
    "tag": 1.2,
    "lag": 0.95,
    "station": 0.35,
    "maniac": 0.45,
}
# Players x weeks x trials: a huge league gets fewer trials, and not a long wait.
_MOST_CELLS = 3_000_000

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Flags = NDArray[np.bool_]


class Tables(NamedTuple):
    """The standings in each trial, but for one night that is still to be added."""

    # The points that will count whatever that night brings, and the week's that it must beat.
    sure: Floats
    to_beat: Floats
    wins: Floats
    attended: Ints
    # From 0 to 1, to part those who are level on points and wins.
    edge: Floats

    def merits(self, present: Flags, places: Ints, points: Floats) -> Floats:
        """With that night. The greater stands higher."""
        total = np.rint((self.sure + np.maximum(points, self.to_beat)) * 10**MOST_DECIMALS)
        wins = self.wins + (present & (places == 0))
        return np.asarray(total + (wins + self.edge) / (wins.max() + 2))


class Trials:
    """The person comes every week. Places count from 0."""

    def __init__(self, season: Season, count: int) -> None:
        self.season, self.names = season, [member.name for member in season.members]
        cells = len(self.names) * (len(known_weeks(season)) + season.weeks - season.weeks_played)
        self.count = max(1, min(count, _MOST_CELLS // cells))
        self._random = np.random.default_rng(chance.derive(season.seed, "outlook", season.week))
        self._habits = np.array(list(habits(season).values()))
        self._power = np.array(list(map(staying_power, season.members)))
        self._rows = {row.name: row for row in standings(season)}
        self._points = cache(partial(place_points, season.rules))

    def tables(self, weeks: Collection[int]) -> Tables:
        """The weeks so far, and these to come."""
        season, shape = self.season, (self.count, len(self.names))
        rows, known = list(map(self._rows.get, self.names)), known_weeks(season)
        scores = np.zeros((*shape, len(known) + len(weeks)))
        scores[:, :, : len(known)] = [[r.scores.get(w, 0) if r else 0 for w in known] for r in rows]
        wins = np.zeros(shape) + [row.wins if row else 0 for row in rows]
        attended = np.full(shape, [row.attended if row else 0 for row in rows], dtype=np.intp)
        for column, week in enumerate(weeks, len(known)):
            present, places, scores[:, :, column] = self.night(week)
            wins, attended = wins + (present & (places == 0)), attended + present
        to_beat = np.full(shape, -np.inf)
        if (counted := weeks_that_count(season)) <= scores.shape[2]:
            scores = -np.sort(-scores, axis=2)
            # With no week that counts, none can be beaten, and every player is level on that.
            to_beat = (
                scores[:, :, counted - 1]
                if counted
                else np.full(shape, scores.max(initial=0) + 1e6)
            )
            scores = scores[:, :, : max(0, counted - 1)]
        carried = np.array([(row and row.carried) or 0 for row in rows])
        return Tables(carried + scores.sum(axis=2), to_beat, wins, attended, self._edges())

    def night(self, week: int) -> tuple[Flags, Ints, Floats]:
        """Who comes, their places, and their points."""
        arrival, reluctance = self.arrivals()
        rules = self.season.rules
        room = min(len(self.names), rules.largest_field)
        present = ((reluctance < 1) | (arrival < 2)) & (arrival < room)
        places = self.places(present)
        points = np.take_along_axis(self.ladders(week, present.sum(axis=1)), places, axis=1)
        return present, places, points

    def arrivals(self) -> tuple[Ints, Floats]:
        """The order of keenness, the person first; and a reluctance, which under 1 is coming."""
        swing = WEEKLY_SWING ** self._random.uniform(-1, 1, (self.count, 1))
        rolls = self._random.random((self.count, len(self.names)))
        reluctance = rolls / np.maximum(self._habits**swing, 1e-9)
        reluctance[:, [name == self.season.person for name in self.names]] = -1
        return ranks(reluctance), reluctance

    def places(self, present: Flags) -> Ints:
        """Those who are away come after the rest."""
        lasts = self._random.exponential(size=present.shape) / self._power
        return ranks(np.where(present, lasts, np.inf))

    def ladders(self, week: int, entrants: Ints) -> Floats:
        """The points for each place, with its knock-outs and bonuses; 0 past the last."""
        rules, size = self.season.rules, len(self.names)
        places = np.zeros((self.count, size), dtype=np.intp) + np.arange(size)
        is_taken, knockouts = places < entrants[:, None], np.zeros_like(places)
        if "knockouts" in names_in(rules.points.formula):
            knockouts = _knockouts(entrants, size, self._random)
        # The formula is worked out once for each field, place and count of knock-outs that came up.
        shape = (size + 1,) * 3
        cases = np.ravel_multi_index((entrants[:, None], places, knockouts), shape)[is_taken]
        distinct, which = np.unique(cases, return_inverse=True)
        week = week if "week" in names_in(rules.points.formula) else 1
        worth = [
            self._points(field, place + 1, knockouts=made, week=week)
            for field, place, made in np.transpose(np.unravel_index(distinct, shape)).tolist()
        ]
        points = np.zeros(places.shape)
        points[is_taken] = np.array(worth)[which]
        # Those who play the most hands win these: the better of two places drawn at random.
        for bonus in filter(None, (rules.points.bounty, rules.points.high_hand)):
            lucky = (self._random.random((2, self.count)).min(axis=0) * entrants).astype(int)
            points += bonus * (places == lucky[:, None])
        return points

    def _edges(self) -> Floats:
        """In the order of today's tie-breaks, and at random for those who have yet to play."""
        played = [row for row in self._rows.values() if row.has_played]
        played.sort(key=lambda row: tie_order(self.season, row), reverse=True)
        order = {row.name: number for number, row in enumerate(played, 1)}
        luck = self._random.random((self.count, len(self.names)))
        return np.asarray((luck + [order.get(name, 0) for name in self.names]) / (len(order) + 1))


def staying_power(member: Member) -> float:
    return STAYING_POWER[member.profile.skill] * STAYING_POWER[member.profile.style]


def among_eligible(season: Season, merits: Floats, attended: Ints) -> Floats:
    """Whoever has not come often enough to qualify has no merit."""
    return np.where(attended >= max(1, season.rules.season.min_weeks), merits, -np.inf)


def in_the_top(merits: Floats, seats: int) -> Flags:
    return np.asarray((ranks(-merits) < seats) & (merits > -np.inf))


def _knockouts(entrants: Ints, size: int, rng: np.random.Generator) -> Ints:
    """By place from 0. Each player is put out by one of those who outlast them, at random."""
    place = np.arange(size)
    by = (rng.random((len(entrants), size)) * place).astype(np.intp)
    trial, loser = np.nonzero((place > 0) & (place < entrants[:, None]))
    counts = np.zeros_like(by)
    np.add.at(counts, (trial, by[trial, loser]), 1)
    return counts


def ranks(keys: Floats) -> Ints:
    """Each player's position from 0, the smallest key first."""
    return keys.argsort(axis=1).argsort(axis=1)
