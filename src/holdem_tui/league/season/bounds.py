"""What arithmetic alone proves: that a place is clinched, or out of reach.

A verdict holds whoever of the league comes to each night, and however they finish. A tie on points
is taken to go either way. It errs only by saying nothing: with several weeks left, or points for
knock-outs, a place may be safe before this can show it.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import accumulate, product

from holdem_tui.league.scoring import place_points
from holdem_tui.league.season.standings import Standing, known_weeks, standings, weeks_that_count
from holdem_tui.league.season.state import Season
from holdem_tui.rules.formula import names_in
from holdem_tui.rules.points import tidy

# With more sizes of field than this, trying each with each place would take minutes.
_MOST_SIZES = 100


class Bounds:
    """Each verdict is True for clinched, False for out of reach, and None for still open."""

    def __init__(self, season: Season) -> None:
        self._season, self._rules = season, season.rules
        rows = {row.name: row for row in standings(season)}
        self._rows = {
            member.name: rows.get(member.name) or _unplayed(member.name)
            for member in season.members
        }
        self._weeks = range(season.week, season.weeks + 1)
        self._known, self._counted = known_weeks(season), weeks_that_count(season)
        self._uses = names_in(season.rules.points.formula)
        self._ranges: dict[tuple[int, int, int], tuple[float, float]] = {}
        self._ladders: dict[int, list[float]] = {}
        # A real night may have had guests, and more players than the rules seat.
        usual = min(len(season.members), self._rules.largest_field)
        seen = (*season.opening.entrants, *(len(night.places) for night in season.results))
        self._sizes = range(2, max(usual, *seen, 2) + 1)

    def qualifies(self, name: str) -> bool | None:
        return self._verdict(name, self._rules.season.qualifiers, self._rules.season.min_weeks)

    def comes_first(self, name: str) -> bool | None:
        return self._verdict(name, 1, 0)

    def qualifies_after(self, name: str, place: int | None) -> bool | None:
        """If they take this place on the next night, or with None miss it."""
        if len(self._sizes) > _MOST_SIZES:
            return None if place is None else self.qualifies(name)
        row, (tonight, *later) = self._rows[name], self._weeks
        seats, least = self._rules.season.qualifiers, max(1, self._rules.season.min_weeks)
        attended = row.attended + (place is not None)
        sizes = [size for size in reversed(self._sizes) if size >= (place or 0)]
        ranges = [self._range(tonight, size, place) if place else (0, 0) for size in sizes]
        best = [max(high for _, high in ranges), *(self._ladder(week)[0] for week in later)]
        if attended + len(later) < least or self._are_sure_ahead(row, best, seats, least):
            return False if self._has_a_game(least) else None
        for size, (low, _) in zip(sizes, ranges, strict=True):
            others = [at for at in range(1, min(size, seats + 1) + 1) if at != place]
            ladders = [self._best_of(tonight, [size], others), *map(self._ladder, later)]
            floor = self._total(row, [low, *map(self._floor, later)])
            if attended < least or self._can_be_caught(name, floor, ladders, seats, least):
                return None
        return True

    def _verdict(self, name: str, seats: int, min_weeks: int) -> bool | None:
        row, least = self._rows[name], max(1, min_weeks)
        ladders = list(map(self._ladder, self._weeks))
        if row.attended + len(self._weeks) < least:
            return False if self._has_a_game(least) else None
        if self._are_sure_ahead(row, [ladder[0] for ladder in ladders], seats, least):
            return False
        floor = self._floors[name]
        is_safe = row.attended >= least and not self._can_be_caught(
            name, floor, ladders, seats, least
        )
        return True if is_safe else None

    def _has_a_game(self, least: int) -> bool:
        """Where fewer than two can come often enough, the championship takes others."""
        return sum(row.attended + len(self._weeks) >= least for row in self._rows.values()) > 1

    def _are_sure_ahead(self, row: Standing, best: Sequence[float], seats: int, least: int) -> bool:
        ceiling = self._total(row, best)
        rivals = (one for one in self._rows.values() if one is not row and one.attended >= least)
        return sum(self._floors[rival.name] > ceiling for rival in rivals) >= seats

    def _can_be_caught(
        self, name: str, total: float, ladders: Sequence[Sequence[float]], seats: int, least: int
    ) -> bool:
        """Whether `seats` rivals might all reach `total`, when each night has one of each place."""
        rivals = [row for row in self._rows.values() if row.name != name]
        rivals = [row for row in rivals if row.attended + len(ladders) >= least]
        needs = sorted(self._need(rival.name, total) for rival in rivals)[:seats][::-1]
        if len(needs) < seats:
            return False
        padded = ([*ladder, *[0] * seats][:seats] for ladder in ladders)
        shares = [sum(nights) for nights in zip(*padded, strict=True)]
        if len(ladders) > 1:
            # However they share the places, the k who need most get at most the best k of each.
            needs, shares = list(accumulate(needs)), list(accumulate(shares))
        return all(tidy(need) <= tidy(share) for need, share in zip(needs, shares, strict=True))

    def _need(self, name: str, total: float) -> float:
        """The least that they must score in the weeks left."""
        has, displaced = self._holdings[name]
        return total - has + displaced if total > has else 0

    @cached_property
    def _holdings(self) -> dict[str, tuple[float, float]]:
        """The most that each player's weeks so far can count for, and what a new one displaces."""
        holdings = {}
        for name, row in self._rows.items():
            kept = [max(points, 0) for points in self._kept(row, ())]
            is_full = len(kept) == self._counted > 0
            holdings[name] = ((row.carried or 0) + sum(kept), kept[-1] if is_full else 0)
        return holdings

    def _kept(self, row: Standing, more: Iterable[float]) -> list[float]:
        scores = [*(row.scores.get(week, 0) for week in self._known), *more]
        return sorted(scores, reverse=True)[: self._counted]

    def _total(self, row: Standing, more: Iterable[float]) -> float:
        return tidy((row.carried or 0) + sum(self._kept(row, more)))

    @cached_property
    def _floors(self) -> dict[str, float]:
        worst = list(map(self._floor, self._weeks))
        return {name: self._total(row, worst) for name, row in self._rows.items()}

    def _floor(self, week: int) -> float:
        """The least that a night can bring: nothing, unless last place loses points."""
        return min(0, *(self._range(week, size, size)[0] for size in self._sizes))

    def _ladder(self, week: int) -> list[float]:
        """The most that each of the best places can bring, in a field of any size."""
        week = week if "week" in self._uses else 1
        if week not in self._ladders:
            places = range(1, self._rules.season.qualifiers + 1)
            self._ladders[week] = self._best_of(week, self._sizes, places)
        return self._ladders[week]

    def _best_of(self, week: int, sizes: Sequence[int], places: Iterable[int]) -> list[float]:
        highs = ([self._range(week, n, place)[1] for n in sizes if n >= place] for place in places)
        return sorted((max([0, *high]) for high in highs), reverse=True)

    def _range(self, week: int, size: int, place: int) -> tuple[float, float]:
        """The least and the most points for a place, at the extremes of what else counts."""
        rules, uses = self._rules, self._uses
        key = (week if "week" in uses else 1, size, place)
        if key not in self._ranges:
            again = rules.rebuys.each + rules.re_entry.each
            made = size - place + size * rules.re_entry.each
            add_ons = size * rules.cost_of(rules.add_on) * bool(rules.add_on.chips)
            bought = max(rules.cost_of(rules.rebuys), rules.buy_in.purse) * size * again + add_ons
            cases = product(
                {None, False} if rules.points.consolation else {None},
                {0, made * ("knockouts" in uses)},
                {0, again * ("rebuys" in uses)},
                {0, size * again * ("all_rebuys" in uses)},
                {0, bought * ("purse" in uses)},
            )
            points = [
                place_points(
                    rules, size, place, at_final_table, knockouts=knockouts, rebuys=own,
                    all_rebuys=everyones, purse=size * rules.buy_in.purse + extra, week=key[0],
                )
                for at_final_table, knockouts, own, everyones, extra in cases
            ]  # fmt: skip
            bonuses = rules.points.bounty + rules.points.high_hand
            self._ranges[key] = (min(points), max(points) + bonuses)
        return self._ranges[key]


def _unplayed(name: str) -> Standing:
    return Standing(name, 0, None, {}, {}, frozenset(), paid=0, prizes=0, bounties=0, knockouts=0)
