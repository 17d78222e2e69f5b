"""Which column is the total, and how the weeks add up to it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, pairwise, product
from typing import NamedTuple

from holdem_tui.league.roster.sheet.answers import Ambiguous, Answers, Role, column_option
from holdem_tui.league.roster.sheet.cells import ROUNDING
from holdem_tui.league.roster.sheet.columns import Column, labels
from holdem_tui.league.roster.sheet.weeks import Week

Figures = Sequence[float | None]

# Of the other columns, how many are tried as parts of a total, and how many at once.
_MOST_TRIED, _MOST_PARTS = 8, 3
_WIDEST_SEARCH, _ROWS_PROBED = 120, 8


class Sum(NamedTuple):
    """How a total comes from the weeks."""

    total: Column
    # Each player's worst weeks that it leaves out.
    dropped: int = 0
    # Other columns that count towards it.
    parts: tuple[Column, ...] = ()
    # Each week's column is the total so far.
    is_running: bool = False


def total_candidates(columns: Sequence[Column]) -> list[Column]:
    """Those headed as points, the likeliest first. Money counts only if nothing else does."""
    if said := [one for one in columns if one.role == "total"]:
        return said[-1:]
    headed = [one for one in columns if one.is_free and one.kind in ("total", "points")]
    found = [one for one in headed if one.is_numeric]
    found = [one for one in found if not one.is_money] or found
    return sorted(found, key=lambda one: (not one.is_descending, one.kind != "total"))


def unknown_figures(columns: Sequence[Column]) -> list[Column]:
    """Columns of numbers whose headings tell us nothing."""
    found = (one for one in columns if one.is_free and not one.kind and one.is_numeric)
    return [one for one in found if not one.is_money and not (one.is_rank and len(one.texts) > 1)]


def explain(total: Column, weeks: Sequence[Week], columns: Sequence[Column]) -> Sum | None:
    """None if the weeks do not give this total, in any of the ways in which leagues add them."""
    lines = [[week.points[at] or 0 for week in weeks] for at in range(len(total.texts))]
    if _agree(total.numbers, map(sum, lines), len(weeks)):
        return Sum(total)
    if not total.kind:
        return None
    if is_running(weeks) and _agree(total.numbers, map(max, lines)):
        return Sum(total, is_running=True)
    ranked = [sorted(line) for line in lines]
    for dropped in range(1, len(weeks)):
        if _agree(total.numbers, (sum(line[dropped:]) for line in ranked), len(weeks)):
            return Sum(total, dropped)
    rest = [
        None if t is None else t - sum(one) for t, one in zip(total.numbers, lines, strict=True)
    ]
    parts = _parts(rest, [one for one in columns if one is not total], weeks)
    return Sum(total, parts=parts) if parts else None


def mismatches(total: Column, weeks: Sequence[Week]) -> Iterator[tuple[int, float, float]]:
    """Each player whose total is not the sum of their weeks: the index, the total and the sum."""
    for at, given in enumerate(total.numbers):
        added = sum(week.points[at] or 0 for week in weeks)
        if given is not None and not _agree([given], [added], len(weeks)):
            yield at, given, added


def is_running(weeks: Sequence[Week]) -> bool:
    """Whether nobody's figure ever falls."""
    lines = zip(*(week.points for week in weeks), strict=True)
    steps = [b - a for line in lines for a, b in pairwise(n for n in line if n is not None)]
    return bool(steps) and min(steps) >= 0 < max(steps)


def unlabelled_weeks(columns: Sequence[Column]) -> list[Column]:
    """A run of columns, headed by hosts or venues or nothing, that add up to another."""
    figures = [one for one in columns if one.is_free and (one.is_numeric or one.is_empty)]
    figures = figures[:_WIDEST_SEARCH]
    for total in (*total_candidates(columns), *unknown_figures(figures)):
        others = [one for one in figures if one is not total and one.kind not in ("place", "total")]
        for start in range(len(others)):
            # A few rows rule out nearly every run.
            probe, added = total.numbers[:_ROWS_PROBED], [0.0] * _ROWS_PROBED
            for end, column in enumerate(others[start:], start + 1):
                added = [a + (b or 0) for a, b in zip(added, column.numbers, strict=False)]
                if _agree(probe, added, end - start) and _are_nights(run := others[start:end]):
                    lines = zip(*(one.numbers for one in run), strict=True)
                    if _agree(total.numbers, (sum(filter(None, line)) for line in lines), len(run)):
                        return run
    return []


def only_total(columns: Sequence[Column], answers: Answers) -> Sum | None:
    """The total of a sheet that has no weeks. Raises `Ambiguous` if several could be it."""
    headed = total_candidates(columns)
    found = headed or unknown_figures(columns)
    if len(found) > 1:
        for total in found[:_MOST_TRIED]:
            others = [one for one in columns if one is not total]
            if len(parts := _parts(total.numbers, others, ())) > 1:
                return Sum(total, parts=parts)
        full = [
            one for one in found if 2 * sum(n is not None for n in one.numbers) > len(one.texts)
        ]
        found = full or found
    found = [one for one in found if "week" not in one.heading.lower()] or found
    if len(found) > 1 and len(found[0].texts) > 4:
        # A table is sorted by what counts.
        found = [one for one in found if one.is_descending and headed] or found
    if any(one.numbers != found[0].numbers for one in found):
        weeks: dict[str, Role] = {one.letter: "week" for one in found}
        raise Ambiguous(
            f"The points could be in {labels(found, 'or')}.",
            *(column_option(answers, one.label, {one.letter: "total"}) for one in found),
            column_option(answers, "Each is a week", weeks),
        )
    return Sum(found[0]) if found else None


def _are_nights(run: Sequence[Column]) -> bool:
    """And not the parts of a score, such as points for places and for knock-outs."""
    headings = {column.heading for column in run}
    is_named = 2 * sum(not column.kind for column in run) > len(run) > 2
    return len(run) > 1 and not run[0].is_empty and (is_named or len(headings) == 1)


def _parts(rest: Figures, columns: Sequence[Column], weeks: Sequence[Week]) -> tuple[Column, ...]:
    """Columns that add up to `rest`, with penalties taken off; or one that it is a multiple of."""
    taken = [week.column for week in weeks]
    others = [one for one in columns if one.is_free and one not in taken and any(one.numbers)]
    others = sorted(others, key=lambda one: one.kind not in ("bonus", "points", ""))[:_MOST_TRIED]
    for size in range(1, _MOST_PARTS + 1):
        for parts, signs in product(combinations(others, size), product((1, -1), repeat=size)):
            signed = [(one, sign) for one, sign in zip(parts, signs, strict=True)]
            if all(sign > 0 or (weeks and one.kind in ("bonus", "other")) for one, sign in signed):
                added = (
                    sum(s * (one.numbers[at] or 0) for one, s in signed) for at in range(len(rest))
                )
                if _agree(rest, added):
                    return parts
    for one in others if weeks and len(rest) > 2 else ():
        rates = [
            left / count for left, count in zip(rest, one.numbers, strict=True) if left and count
        ]
        if len(rates) > 1 and _agree(rest, (rates[0] * (count or 0) for count in one.numbers)):
            return (one,)
    return ()


def _agree(given: Figures, added: Iterable[float], terms: int = 1) -> bool:
    """A spreadsheet adds fractions exactly, but shows them rounded."""
    is_any = False
    for total, worked_out in zip(given, added, strict=True):
        if total is not None:
            is_whole = total == int(total) and worked_out == int(worked_out)
            if abs(total - worked_out) > (0 if is_whole else min(0.5, ROUNDING * (terms + 1))):
                return False
            is_any = is_any or bool(total)
    return is_any or (not any(given) and len(given) == 1)
