"""Whether a tournament's money and season add up."""

from collections.abc import Iterator
from decimal import Decimal

from holdem_tui.rules.schema.fields import MOST_ENTRANTS
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.structure import row_for
from holdem_tui.rules.validation.problems import Problem
from holdem_tui.text import dollars

_BY_SHARES = 'set payouts.method = "shares" to pay by percentages'
_MOST_ROWS_NAMED = 3


def prize_problems(rules: Ruleset) -> Iterator[Problem]:
    if rules.payouts.method == "table":
        yield from _table(rules)
    yield from _shares(rules)
    yield from _unpaid(rules)
    season = rules.season
    if 0 < season.weeks <= season.drop_worst:
        message = f"({season.drop_worst}) leaves none of the {season.weeks} weeks to count."
        yield Problem(("season", "drop_worst"), message, ("season.weeks",))
    if 0 < season.weeks < season.min_weeks:
        message = f"({season.min_weeks}) is more than the {season.weeks} weeks that there are."
        yield Problem(("season", "min_weeks"), message, ("season.weeks",))
    if (share := sum(Decimal(one[:-1]) for one in season.prizes if one.endswith("%"))) > 100:
        yield Problem(("season", "prizes"), f"add up to {share}% of the fund.")
    if season.qualifiers > MOST_ENTRANTS:
        message = f"({season.qualifiers:,}) is over the limit of {MOST_ENTRANTS:,} entrants."
        yield Problem(("season", "qualifiers"), message)


def _table(rules: Ruleset) -> Iterator[Problem]:
    each, table = rules.buy_in.purse, rules.payouts.table
    missing = [entrants for entrants, row in table.items() if sum(row) != entrants * each]
    is_general = len(missing) > _MOST_ROWS_NAMED and len(missing) == len(table)
    for entrants in missing[:1] if is_general else missing:
        paid, purse = sum(table[entrants]), entrants * each
        gap = dollars(abs(purse - paid))
        hint = f"Add {gap} to the row" if paid < purse else f"Take {gap} off the row"
        if is_general:
            hint = f"All {len(missing)} rows miss. Rewrite them"
        yield Problem(
            ("payouts", "table", str(entrants)),
            f"pays {dollars(paid)}, but the purse is {dollars(purse)} ({entrants} entrants at "
            f"buy_in.purse = {dollars(each)}). {hint}, or {_BY_SHARES}.",
            ("buy_in.purse", "payouts.method"),
        )
    for entrants, row in table.items():
        loc = ("payouts", "table", str(entrants))
        if len(row) > entrants:
            yield Problem(loc, f"pays {len(row)} places to {entrants} entrants.")
        elif list(row) != sorted(row, reverse=True):
            yield Problem(loc, "pays a lower place more than a higher one.")


def _shares(rules: Ruleset) -> Iterator[Problem]:
    out_of = rules.payouts.out_of
    for entrants, row in rules.payouts.shares.items():
        loc = ("payouts", "shares", str(entrants))
        if sum(row) != out_of:
            message = f"adds up to {sum(row):,}, not {out_of:,} (payouts.out_of)."
            yield Problem(loc, message, ("payouts.out_of",))
        elif list(row) != sorted(row, reverse=True):
            yield Problem(loc, "pays a lower place more than a higher one.")


def _unpaid(rules: Ruleset) -> Iterator[Problem]:
    payouts = rules.payouts
    extras = (rules.rebuys.each and rules.rebuys.cost, rules.add_on.chips and rules.add_on.cost)
    if not rules.buy_in.purse and not any(extras):
        return
    table = payouts.table if payouts.method == "table" else {}
    for entrants in range(2, rules.largest_field + 1):
        if row_for(payouts.shares, entrants):
            return
        if entrants not in table:
            yield Problem(
                ("payouts", "shares"),
                f"has no row for {entrants} entrants, so their purse cannot be paid. Rows count "
                f"from a number of entrants up: {entrants} = [{payouts.out_of}] pays the winner.",
                ("buy_in.purse", "payouts.method", "payouts.table", "rebuys.cost", "add_on.cost"),
            )
            return
