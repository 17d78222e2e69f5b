"""Where every cent goes, worked out from the nightly results."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, get_args

from holdem_tui.league.season.state import Season

Fund = Literal["purse", "championship", "bounty", "equipment", "knockout"]
FUNDS: tuple[Fund, ...] = get_args(Fund)


class LedgerLine(NamedTuple):
    """One night's money, in cents."""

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
    entries = []
    fund = on_target = 0
    for week, result in season.nights.items():
        buy_in, places = season.rules_for(week).buy_in, result.places
        bought_in = len(places) + sum(finish.re_entries for finish in places)
        paid_in = {name: bought_in * getattr(buy_in, name) for name in FUNDS}
        # Rebuys and add-ons all go to the purse.
        paid_in["purse"] += sum(finish.paid for finish in places) - bought_in * buy_in.total
        from_fund = fund if week > season.weeks else 0
        claimed = on_target - result.unclaimed_bounty
        paid_out: dict[Fund, int] = {
            "purse": sum(finish.prize for finish in places) - from_fund,
            "championship": from_fund,
            "bounty": claimed,
            "equipment": 0,
            "knockout": sum(finish.bounty for finish in places) - claimed,
        }
        fund += paid_in["championship"] - from_fund
        on_target += paid_in["bounty"] - claimed
        entries.append(LedgerLine(week, len(places), paid_in, paid_out))
    return Ledger(tuple(entries))
