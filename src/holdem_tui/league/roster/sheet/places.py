"""Whether the weeks' bare numbers are finishing places or points. Both may run from 1 to n."""

import re
from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean

from holdem_tui.league.roster.sheet import totals
from holdem_tui.league.roster.sheet.answers import Ambiguous, Answers, option
from holdem_tui.league.roster.sheet.columns import Column
from holdem_tui.league.roster.sheet.weeks import Week
from holdem_tui.rules.schema.fields import MOST_ENTRANTS

_OF_PLACES = re.compile(r"\b(plac(es|ings?)|finish(es|ing)?|positions)\b", re.I)
# With fewer players, the order of the rows could be chance.
_SORTED_PLAYERS = 6


def are_places(
    weeks: Sequence[Week],
    columns: Sequence[Column],
    answers: Answers,
    titles: str,
    *,
    points_count_down: bool,
) -> bool:
    """`points_count_down` is false if the league's points are known not to run n, …, 2, 1."""
    bare = [week for week in weeks if any(week.points) and not _has_both(week)]
    if not bare or answers.weeks:
        return bool(bare) and answers.weeks == "places"
    verdict = _verdict(bare, columns, titles, points_count_down=points_count_down)
    if verdict is None:
        raise Ambiguous(
            "The weeks' numbers could be finishing places or points.",
            option(answers, "Places: 1 is the winner", weeks="places"),
            option(answers, "Points: the winner has most", weeks="points"),
        )
    return verdict


def could_be_places(week: Week) -> bool:
    """Whole, and all different but for a chop."""
    places = _figures(week)
    is_whole = all(place == int(place) and 1 <= place <= MOST_ENTRANTS for place in places)
    return is_whole and len(places) - len(set(places)) <= 1 + len(places) // 10


def _verdict(
    weeks: Sequence[Week], columns: Sequence[Column], titles: str, *, points_count_down: bool
) -> bool | None:
    run_from_1 = all(could_be_places(week) and _runs_from_1(week) for week in weeks)
    if any(any(week.places) for week in weeks):
        return run_from_1 or None
    if all(week.column.kind in ("points", "total") for week in weeks):
        return False
    headed = totals.total_candidates(columns)
    for total in headed:
        wrong = list(totals.mismatches(total, weeks))
        if totals.explain(total, weeks, columns) or 2 * len(wrong) < len(total.texts):
            # Some leagues add up places, and the lowest leads.
            given = [number or 0 for number in total.numbers]
            return None if run_from_1 and len(given) > 2 and given == sorted(given) else False
    if not all(map(could_be_places, weeks)):
        return False
    if (_OF_PLACES.search(titles) and "point" not in titles.lower()) or _wins_are_1s(
        weeks, columns
    ):
        return True
    if not run_from_1:
        return None if not headed and _are_some_of_the_field(weeks) else False
    if headed:
        return True
    by_order = _low_is_first(weeks)
    return True if by_order is None and not points_count_down else by_order


def _has_both(week: Week) -> bool:
    pairs = zip(week.places, week.points, strict=True)
    return bool(week.places_column) or any(place and points for place, points in pairs)


def _figures(week: Week) -> list[float]:
    return list(filter(None, (*week.points, *week.places)))


def _runs_from_1(week: Week) -> bool:
    """A guest or two may be missing."""
    places = _figures(week)
    guests = len(places) // 5
    return max(places) <= len(places) + guests and min(places) <= 1 + guests


def _are_some_of_the_field(weeks: Sequence[Week]) -> bool:
    """Every week has a 1, but then gaps; and no fixed table of points would give them."""
    figures = [sorted(_figures(week)) for week in weeks]
    has_gaps = any(low[len(low) // 2] > len(low) // 2 + 1 for low in figures)
    return (
        has_gaps and all(low[0] == 1 for low in figures) and len({low[-1] for low in figures}) > 1
    )


def _wins_are_1s(weeks: Sequence[Week], columns: Sequence[Column]) -> bool:
    ones = [line.count(1) for line in zip(*(week.points for week in weeks), strict=True)]
    wins = (one for one in columns if one.kind == "wins" and one.is_free)
    return any(ones) and any([number or 0 for number in one.numbers] == ones for one in wins)


def _low_is_first(weeks: Sequence[Week]) -> bool | None:
    """By the order of the rows, if they are in one."""
    lines = [list(filter(None, line)) for line in zip(*(w.points for w in weeks), strict=True)]
    lines = [line for line in lines if line]
    if len(lines) < _SORTED_PLAYERS:
        return None
    if all(sum(a) >= sum(b) for a, b in pairwise(lines)):
        return False
    return True if all(fmean(a) <= fmean(b) for a, b in pairwise(lines)) else None
