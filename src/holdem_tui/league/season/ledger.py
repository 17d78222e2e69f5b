"""Where every cent goes, worked out from the nightly results."""

from collections import Counter
from collections.abc import Mapping
from typing import Literal, NamedTuple, get_args

from holdem_tui.league.scoring import standings_prizes
from holdem_tui.league.season.state import Season

Fund = Literal["purse", "championship", "bounty", "equipment", "knockout"]
FUNDS: tuple[Fund, ...] = get_args(Fund)


class LedgerLine(NamedTuple):
    """One night's money, in cents. Week 0 is what the weeks before the first one here left."""

    week: int
    entrants: int
    paid_in: Mapping[Fund, int]
    paid_out: Mapping[Fund, int]


class Ledger(NamedTuple):
    entries: tuple[LedgerLine, ...]

    def paid_in(self, fund: Fund) -> int:
        return sum(entry.paid_in[fund] for entry in self.entries)

    def paid_out(self, fund: Fund) -> int:
        return sum(entry.paid_out[fund] for entry in self.entries)

    def balance(self, fund: Fund) -> int:
        return self.paid_in(fund) - self.paid_out(fund)


def ledger(season: Season) -> Ledger:
    entries, fund, on_target = [], season.opening.fund, season.opening.bounty
    if fund or on_target:
        nothing = dict.fromkeys(FUNDS, 0)
        brought: dict[Fund, int] = {**nothing, "championship": fund, "bounty": on_target}
        entries.append(LedgerLine(0, 0, brought, nothing))
    joining = Counter(fee_weeks(season).values())
    for week, result in season.nights.items():
        buy_in, places = season.rules_for(week).buy_in, result.places
        bought_in = len(places) + sum(finish.re_entries for finish in places)
        paid_in = {name: bought_in * getattr(buy_in, name) for name in FUNDS}
        # Rebuys and add-ons all go to the purse.
        paid_in["purse"] += sum(finish.paid for finish in places) - bought_in * buy_in.total
        paid_in["championship"] += joining[week] * season.rules.season.fee
        from_fund = fund if week > season.weeks else 0
        played_for = from_fund - sum(_awards(season, from_fund))
        claimed = on_target - result.unclaimed_bounty
        paid_out: dict[Fund, int] = {
            "purse": sum(finish.prize for finish in places) - played_for,
            "championship": from_fund,
            "bounty": claimed,
            "equipment": 0,
            "knockout": sum(finish.bounty for finish in places) - claimed,
        }
        fund += paid_in["championship"] - from_fund
        on_target += paid_in["bounty"] - claimed
        entries.append(LedgerLine(week, len(places), paid_in, paid_out))
    return Ledger(tuple(entries))


def fee_weeks(season: Season) -> dict[str, int]:
    """The week in which each player paid `season.fee`. Those who brought points had paid it."""
    if not season.rules.season.fee:
        return {}
    paid = earlier_players(season)
    nights = reversed(season.nights.items())
    return {f.name: week for week, night in nights for f in night.places if f.name not in paid}


def final_standings_prizes(season: Season) -> tuple[int, ...]:
    """`season.prizes` in cents, the leader's first. They are paid on the championship's night."""
    if not season.rules.season.prizes:
        return ()
    book = ledger(season)
    last_night = book.entries[-1].paid_in["championship"] if season.is_over else 0
    return _awards(season, book.paid_in("championship") - last_night)


def _awards(season: Season, fund: int) -> tuple[int, ...]:
    if not fund or not season.rules.season.prizes:
        return ()
    weekly = (night for week, night in season.nights.items() if week <= season.weeks)
    players = earlier_players(season) | {f.name for night in weekly for f in night.places}
    return standings_prizes(season.rules, fund, len(players))


def earlier_players(season: Season) -> set[str]:
    """Those who played before the first week here."""
    return {
        member.name
        for member in season.members
        if any(points is not None for points in (member.points, *member.weekly_points))
    }
