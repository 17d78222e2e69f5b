"""Whether a ruleset's points can be worked out, and kept to its decimals."""

from collections.abc import Iterator
from itertools import pairwise

from holdem_tui.errors import HoldemError
from holdem_tui.rules.formula import names_in, rounded
from holdem_tui.rules.points import Showing, formula_value, tidy
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.structure import listed_points
from holdem_tui.rules.validation.problems import KeyPath, Problem, formula_problem
from holdem_tui.text import counted, ordinal

# Counts of knock-outs or rebuys are tried up to this.
_MOST_TRIED = 30


def points_problems(rules: Ruleset) -> Iterator[Problem]:
    points = rules.points
    try:
        for showing in _edge_cases(rules):
            formula_value(points.formula, showing)
    except HoldemError as error:
        yield formula_problem("points.formula", error, ("max_entrants",))
    given: dict[KeyPath, float] = {("points", "places", n): w for n, w in enumerate(points.places)}
    given |= {("points", k): getattr(points, k) for k in ("consolation", "bounty", "high_hand")}
    for loc, worth in given.items():
        if rounded(worth, points.decimals) != worth:
            message = f"({worth}) needs points.decimals = {len(str(worth).partition('.')[2])}."
            yield Problem(loc, message, ("points.decimals",))
            return


def rounding_ties(rules: Ruleset) -> Iterator[Problem]:
    """Places that the formula tells apart, and that whole points do not."""
    entrants = min(rules.max_entrants, _MOST_TRIED)
    showings = [_showing(rules, entrants, place) for place in range(1, entrants + 1)]
    try:
        values = [formula_value(rules.points.formula, showing) for showing in showings]
    except HoldemError:
        return
    for place, (higher, lower) in enumerate(pairwise(values), 1):
        is_level = listed_points(rules, place) == listed_points(rules, place + 1)
        if is_level and tidy(higher) != tidy(lower) and rounded(higher) == rounded(lower):
            yield Problem(
                ("points", "formula"),
                f"is rounded to whole points, which makes places tie: {ordinal(place)} and "
                f"{ordinal(place + 1)} of {entrants} both get {counted(rounded(lower), 'point')}. "
                "Set points.decimals to keep the fractions.",
            )
            return


def _edge_cases(rules: Ruleset) -> Iterator[Showing]:
    """Formulas fail at the edges: in small fields, for the first and the last, and at one count."""
    largest = rules.max_entrants
    for entrants in sorted({*range(2, min(largest, 10) + 1), largest}):
        for place in sorted({*range(1, min(entrants, 3) + 1), entrants - 1, entrants}):
            yield _showing(rules, entrants, place)
    winner, used = _showing(rules, largest, 1), names_in(rules.points.formula)
    each = rules.rebuys.each + rules.re_entry.each
    if "week" in used:
        yield from (winner._replace(week=week) for week in range(1, rules.season.weeks + 1))
    for count in range(1, _MOST_TRIED + 1):
        if "knockouts" in used and count < largest:
            yield winner._replace(knockouts=count)
        if each and used & {"rebuys", "all_rebuys"}:
            yield winner._replace(all_rebuys=count)
            yield winner._replace(all_rebuys=count, rebuys=min(count, each))


def _showing(rules: Ruleset, entrants: int, place: int) -> Showing:
    purse = entrants * rules.buy_in.purse / 100
    return Showing(entrants, place, purse=purse, place_points=listed_points(rules, place))
