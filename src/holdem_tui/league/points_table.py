"""What each place of a night is worth, for comparing with a league's own table."""

from typing import NamedTuple

from holdem_tui.errors import HoldemError
from holdem_tui.league.scoring import place_points, prizes
from holdem_tui.rules.points import Score
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.text import counted, dollars, listed, ordinal


class PointsTable(NamedTuple):
    """For a night on which each finisher had these knock-outs and rebuys.

    >>> from holdem_tui import load_ruleset
    >>> PointsTable(load_ruleset("home-league"), entrants=4).points()
    [14, 8, 4, 1]
    """

    rules: Ruleset
    entrants: int
    knockouts: int = 0
    rebuys: int = 0
    # Everyone's. Left out, it is `rebuys` for each entrant.
    all_rebuys: int | None = None
    week: int = 1

    def points(self) -> list[Score]:
        """The winner's first. Raises `HoldemError` if the ruleset has no such night."""
        rules, weeks = self.rules, self.rules.season.weeks
        if rules.is_cash:
            raise HoldemError(f"{rules.name} is a cash game, which has no points.")
        if self.week > max(weeks, 1):
            raise HoldemError(f"{rules.name} has {counted(weeks, 'week')}, so no week {self.week}.")
        if self._in_all < self.rebuys:
            raise HoldemError("A player cannot have more rebuys than there are in all.")
        return [
            place_points(
                rules,
                self.entrants,
                place,
                knockouts=self.knockouts,
                rebuys=self.rebuys,
                all_rebuys=self._in_all,
                week=self.week,
            )
            for place in range(1, self.entrants + 1)
        ]

    def rows(self) -> list[tuple[str, ...]]:
        """The headings, then each place. A night with no purse has no column of prizes."""
        rules, points = self.rules, self.points()
        purse = self.entrants * rules.buy_in.purse + self._in_all * rules.cost_of(rules.rebuys)
        re_entries = self._in_all if rules.re_entry.each and not rules.rebuys.each else 0
        paid = [dollars(prize) for prize in prizes(rules, self.entrants, purse, re_entries)]
        columns = [
            ["Place", *map(ordinal, range(1, self.entrants + 1))],
            ["Points", *(f"{worth:,.{rules.points.decimals}f}" for worth in points)],
            ["Prize", *paid, *[""] * (self.entrants - len(paid))],
        ]
        return list(zip(*columns[: 3 if paid else 2], strict=True))

    def caption(self) -> str:
        """What the table assumes."""
        counts = {"knock-out": self.knockouts, "rebuy": self.rebuys}
        each = [counted(count, thing) for thing, count in counts.items() if count]
        parts = [f"{self.entrants:,} entrants", *[f"week {self.week}"] * (self.week > 1)]
        parts += [f"each with {listed(each)}"] * bool(each)
        parts += [f"{counted(self._in_all, 'rebuy')} in all"] * bool(self._in_all)
        return ", ".join(parts)

    def bonuses(self) -> str:
        """A sentence on the points that no place accounts for, if there are any."""
        points = self.rules.points
        worths = {"the bounty": points.bounty, "the high hand": points.high_hand}
        parts = [f"{worth:,} for {what}" for what, worth in worths.items() if worth]
        return f"On top come {listed(parts)}." if parts else ""

    @property
    def _in_all(self) -> int:
        return self.entrants * self.rebuys if self.all_rebuys is None else self.all_rebuys
