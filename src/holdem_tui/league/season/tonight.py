"""What each finish on the next night would do for the person's chance of qualifying."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from holdem_tui.errors import HoldemError
from holdem_tui.league.scoring import place_points
from holdem_tui.league.season.attendance import habits
from holdem_tui.league.season.bounds import Bounds
from holdem_tui.league.season.fixtures import Fixture
from holdem_tui.league.season.outlook import settled
from holdem_tui.league.season.standings import standings
from holdem_tui.league.season.state import Season
from holdem_tui.league.season.trials import (
    Flags,
    Floats,
    Tables,
    Trials,
    among_eligible,
    in_the_top,
)
from holdem_tui.rules.points import Score, tidy

TRIALS = 4_000
_RIVALS_NAMED = 2
# With a chance this near to 0 or 1, the few trials that go the other way name rivals at random.
_IN_DOUBT = 0.02
# Places x members x trials: a huge field gets fewer trials, and not a long wait.
_MOST_CELLS = 30_000_000


class Prospect(NamedTuple):
    """One way that the night can go. `chance` is exactly 0 or 1 only if arithmetic shows it."""

    # None for staying home.
    place: int | None
    # Before any for knock-outs, the bounty or the high hand.
    points: Score
    chance: float
    # The chance of standing above the cut when the night is over.
    above_the_cut: float
    # The chance of ending with the most points, by sampling alone.
    first: float


class Rival(NamedTuple):
    name: str
    # Their points less the person's.
    lead: Score


class Tonight(NamedTuple):
    week: int
    # From first to last.
    places: list[Prospect]
    absent: Prospect
    # Those who most often qualify when the person does not, and fail to when the person does.
    # Once qualifying is all but sure, they are the rivals for first place instead.
    rivals: list[Rival]
    are_rivals_for_first: bool

    @property
    def entrants(self) -> int:
        return len(self.places)


def tonight(season: Season, field: Collection[str] = (), trials: int = TRIALS) -> Tonight:
    """`field` is who plays, with the person. Left out, it is a field of the usual size.

    Every finish is tried against the same trials, so the steps between them are not noise.
    """
    person = _person_with_a_night(season)
    size = len(field) or usual_field(season)
    runs = Trials(season, min(trials, _MOST_CELLS // (size * len(season.members))))
    me, seats = runs.names.index(person), season.rules.season.qualifiers
    final, now = runs.tables(range(season.week + 1, season.weeks + 1)), runs.tables(())
    coming = np.zeros((runs.count, 1), bool) | np.isin(runs.names, list(field))
    others = (coming if field else runs.arrivals()[0] < size) & (np.arange(len(runs.names)) != me)
    order = runs.places(others)
    ladders = {n: runs.ladders(season.week, np.full(runs.count, n)) for n in (size - 1, size)}
    # Until the last night, whoever can still come often enough keeps their seat.
    to_come = season.weeks - season.week

    def merits(tables: Tables, place: int | None, nights_to_come: int = 0) -> Floats:
        present, places = others.copy(), order.copy()
        if place is not None:
            places += others & (order >= place - 1)
            present[:, me], places[:, me] = True, place - 1
        points = np.take_along_axis(ladders[size - (place is None)], places, axis=1) * present
        attended = tables.attended + present
        attended += nights_to_come * (attended > 0)
        return among_eligible(season, tables.merits(present, places, points), attended)

    def share_in(table: Floats, seats: int) -> float:
        own = table[:, [me]]
        return float((((table > own).sum(axis=1) < seats) & (own[:, 0] > -np.inf)).mean())

    verdict = partial(Bounds(season).qualifies_after, person)

    def prospect(place: int | None) -> Prospect:
        points = place_points(season.rules, size, place, week=season.week) if place else 0
        table = merits(final, place)
        chance = settled(round(share_in(table, seats), 4), verdict, place)
        above = share_in(merits(now, place, to_come), seats)
        return Prospect(place, points, chance, above, share_in(table, 1))

    places, absent = _smoothed([prospect(place) for place in range(1, size + 1)]), prospect(None)
    # Rivals show best after the finish that leaves the most in doubt.
    is_safe = absent.chance > 1 - _IN_DOUBT
    doubts = {one.place: one.first if is_safe else one.chance for one in (*places, absent)}
    pivot = min(doubts, key=lambda place: abs(doubts[place] - 0.5))
    rivals = []
    if _IN_DOUBT <= doubts[pivot] <= 1 - _IN_DOUBT:
        made_it = in_the_top(merits(final, pivot), 1 if is_safe else seats)
        rivals = _rivals(season, runs.names, made_it, me)
    return Tonight(season.week, places, absent, rivals, is_safe)


def with_chances(season: Season, fixture: Fixture) -> Fixture:
    """The fixture, with what each place is worth to the person, for the coach."""
    if season.person not in fixture.names or fixture.week > season.weeks:
        return fixture
    chances = tuple(one.chance for one in tonight(season, fixture.names).places)
    return fixture._replace(terms=replace(fixture.terms, qualifying={str(season.person): chances}))


def usual_field(season: Season) -> int:
    """How many are likely to play, with the person."""
    others = sum(rate for name, rate in habits(season).items() if name != season.person)
    return max(2, min(1 + round(others), len(season.members), season.rules.largest_field))


def steepest_place(night: Tonight) -> int:
    """The finish below which the chance falls furthest."""
    steps = [better.chance - worse.chance for better, worse in pairwise(night.places)]
    return 1 + steps.index(max(steps))


def _person_with_a_night(season: Season) -> str:
    if season.person is None:
        raise HoldemError("Nobody in this season is you.", title="No outlook")
    if season.week > season.weeks:
        now = "The season is over" if season.is_over else "The championship is next"
        raise HoldemError(f"{now}, so there is nothing left to qualify for.", title="No outlook")
    return season.person


def _smoothed(places: list[Prospect]) -> list[Prospect]:
    """Bonuses fall on places at random, which must not make a worse finish look the better."""
    for at in reversed(range(len(places) - 1)):
        better, worse = places[at], places[at + 1]
        if better.points >= worse.points and 0 < better.chance < worse.chance < 1:
            places[at] = better._replace(chance=worse.chance)
    return places


def _rivals(season: Season, names: list[str], qualified: Flags, me: int) -> list[Rival]:
    points = {row.name: row.points for row in standings(season) if row.has_played}
    own, centred = points.get(names[me], 0), qualified - qualified.mean(axis=0)
    covariance = dict(zip(names, (centred.T @ centred[:, me]).tolist(), strict=True))
    closest = sorted((name for name in points if covariance[name] < 0), key=covariance.__getitem__)
    rivals = [Rival(name, tidy(points[name] - own)) for name in closest[:_RIVALS_NAMED]]
    return sorted(rivals, key=lambda rival: -rival.lead)
