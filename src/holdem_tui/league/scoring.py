"""What each place is worth, in money and in points. Money is in cents."""

from holdem_tui.poker.rankings.high import ACE_HIGH, Category, packed
from holdem_tui.rules.formula import names_in, rounded
from holdem_tui.rules.points import Score, Showing, formula_value, tidy
from holdem_tui.rules.schema.fields import prize_from
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.schema.tournament import LeastHighHand
from holdem_tui.rules.structure import listed_points, row_for

_LEAST_HIGH_HANDS: dict[LeastHighHand, int] = {
    "any": 0,
    "three-of-a-kind": packed(Category.THREE_OF_A_KIND, []),
    "straight": packed(Category.STRAIGHT, []),
    "flush": packed(Category.FLUSH, []),
    "full-house": packed(Category.FULL_HOUSE, []),
    "aces-full": packed(Category.FULL_HOUSE, [ACE_HIGH]),
    "four-of-a-kind": packed(Category.FOUR_OF_A_KIND, []),
    "straight-flush": packed(Category.STRAIGHT_FLUSH, []),
}


def prizes(rules: Ruleset, entrants: int, purse: int, re_entries: int = 0) -> tuple[int, ...]:
    """The paid places, the winner's first. They add up to the purse.

    A re-entry counts as an entrant in choosing the row, but there are no more places than players.

    >>> from holdem_tui import load_ruleset
    >>> prizes(load_ruleset("home-league"), entrants=16, purse=240_00)
    (11500, 6500, 4000, 2000)
    """
    if not purse:
        return ()
    payouts, entries = rules.payouts, entrants + re_entries
    table = payouts.table if payouts.method == "table" else {}
    row = table.get(entries) or table.get(entrants)
    if row and sum(row) == purse and len(row) <= entrants:
        return row
    # Rebuys swell the purse past its row; then the row gives the proportions.
    shares = row if row and sum(row) else row_for(payouts.shares, entries) or (1,)
    step = payouts.round_to
    lower = [purse * share // sum(shares) // step * step for share in shares[1:entrants]]
    while lower and not lower[-1]:
        lower.pop()
    return (purse - sum(lower), *lower)


def standings_prizes(rules: Ruleset, fund: int, players: int) -> tuple[int, ...]:
    """What the final standings take from the championship fund, from the top while it lasts."""
    paid: list[int] = []
    for prize in rules.season.prizes[:players]:
        paid.append(min(prize_from(fund, prize, rules.payouts.round_to), fund - sum(paid)))
    return tuple(paid)


def place_points(
    rules: Ruleset,
    entrants: int,
    place: int,
    at_final_table: bool | None = None,
    *,
    knockouts: int = 0,
    rebuys: int = 0,
    all_rebuys: int = 0,
    purse: int | None = None,
    week: int = 1,
) -> Score:
    """A finisher's points, but for any bounty or high hand. Re-entries count as rebuys.

    Unless told, the final table had every seat filled, and the purse is the buy-ins and rebuys.

    >>> from holdem_tui import load_ruleset
    >>> halves = ["points.formula=place_points + knockouts / 2", "points.decimals=1"]
    >>> place_points(load_ruleset("home-league", halves), entrants=12, place=3, knockouts=3)
    3.5
    """
    points, listed = rules.points, listed_points(rules, place, at_final_table)
    if purse is None:
        purse = entrants * rules.buy_in.purse + all_rebuys * rules.cost_of(rules.rebuys)
    showing = Showing(entrants, place, knockouts, rebuys, all_rebuys, purse / 100, week, listed)
    earned = rounded(formula_value(points.formula, showing), points.decimals)
    return earned if "place_points" in names_in(points.formula) else tidy(earned + listed)


def least_high_hand(rules: Ruleset) -> int:
    """The value that a hand must reach to be the night's high hand."""
    return _LEAST_HIGH_HANDS[rules.points.least_high_hand]
