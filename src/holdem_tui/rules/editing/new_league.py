"""What a league's one-page sheet says, and the ruleset that it makes."""

import re
from dataclasses import dataclass, replace
from typing import Any

from holdem_tui.errors import HoldemError
from holdem_tui.files import is_device_name
from holdem_tui.rules.editing.draft import Draft
from holdem_tui.rules.editing.own_files import new_ruleset_path, spare_name
from holdem_tui.rules.editing.pasted_settings import blind_settings, payout_settings
from holdem_tui.rules.formula import rounded
from holdem_tui.rules.loading.finding import ruleset_files
from holdem_tui.rules.pasting.blinds import read_blinds
from holdem_tui.rules.pasting.places import read_payouts, read_points
from holdem_tui.rules.points import MOST_DECIMALS, Score, Showing, formula_value, tidy
from holdem_tui.rules.schema.fields import MOST_ENTRANTS, in_dollars
from holdem_tui.text import counted, dollars

_HEADER = """\
# Money is in dollars. `holdem rules show` lists every setting; `holdem rules check` finds mistakes.

"""
_USUAL_BLINDS = """\
25/50
50/100
75/150
100/200
Break 10 min
200/400
300/600
500/1000
800/1600
Break 10 min
1000/2000
2000/4000
3000/6000
5000/10000
"""
_USUAL_SEATS = 30
# Most sheets that have square roots print two decimals.
_USUAL_DECIMALS = 2
# What the form fills in by itself, and so is not the league's own rule.
_ASSUMED = ("name", "description", "chips", "after_last_level", "max_entrants", "payouts.out_of")


@dataclass(frozen=True)
class LeagueSheet:
    """The answers. Money is in cents; the blinds, payouts and points are text, as pasted.

    >>> sheet = LeagueSheet(blinds="10/20\\n20/40", points="10, 7, 5", knockout=0.5)
    >>> rules = sheet.with_needed_decimals().draft().check().rules
    >>> rules.chips, rules.points.formula, rules.points.decimals
    ((5, 25, 100, 500, 1000, 5000), '0.5 * knockouts', 1)
    """

    name: str = "My league"
    # On a usual night.
    players: int = 15
    buy_in: int = 20_00
    # The part of the buy-in that is kept for the championship.
    fund: int = 0
    starting_chips: int = 5_000
    blinds: str = _USUAL_BLINDS
    # Unless the blinds say.
    level_minutes: int = 20
    rebuys: int = 0
    rebuys_until: int = 4
    payouts: str = "50, 30, 20"
    points: str = "entrants - place + 1"
    turning_up: Score = 0
    knockout: Score = 0
    decimals: int = 0
    weeks: int = 13
    drop_worst: int = 0
    qualifiers: int = 10

    @property
    def formula(self) -> str:
        read = read_points(self.points)
        by_place = (
            f"{read.rest} if place > {len(read.places)} else 0" if read.rest else read.formula
        )
        extras = [str(self.turning_up)] * bool(self.turning_up)
        extras += [f"{self.knockout} * knockouts"] * bool(self.knockout)
        if extras and re.search(r"\b(if|and|or)\b|[<>=]", by_place):
            by_place = f"({by_place})"
        return " + ".join(filter(None, (by_place, *extras))) or "0"

    @property
    def least_decimals(self) -> int:
        """Those that the listed points have."""
        read = read_points(self.points)
        return _decimals_for(*read.places, read.rest)

    def with_needed_decimals(self) -> "LeagueSheet":
        """As few as keep the points exact; two, where none would."""
        try:
            showings = (Showing(self.players, n, n % 2) for n in range(1, self.players + 1))
            needed = _decimals_for(*(formula_value(self.formula, one) for one in showings))
        except HoldemError:  # the draft's problems say why
            return self
        return replace(self, decimals=max(min(needed, _USUAL_DECIMALS), self.least_decimals))

    @property
    def payout_problem(self) -> str:
        """In the form's words, if a row of dollars misses its purse."""
        each = self.buy_in - self.fund
        for entrants, row in read_payouts(self.payouts).dollars.items() if self.buy_in else ():
            if sum(row) != entrants * each:
                return (
                    f"For {entrants} players the payouts come to {dollars(sum(row))}, but the "
                    f"buy-ins leave {dollars(entrants * each)} for the night. Change one of them."
                )
        return ""

    def draft(self) -> Draft:
        """A file of its own that extends no house. It is not yet saved, and may have problems."""
        stem = re.sub(r"\W+", "-", self.name.casefold().replace("'", "")).strip("-")
        stem = stem if stem and not is_device_name(stem) else "league"
        path = new_ruleset_path(spare_name(stem, {name.lower() for name in ruleset_files()}))
        draft, settings = Draft(path, _HEADER, saved=None), self._settings()
        for key, value in settings.items():
            draft.set(key, value)
        printed = [key for key in settings if key not in _ASSUMED]
        columns = ["breaks.after_level", "breaks.minutes"]
        draft.set("house_settings", [key for key in printed if key != "breaks"] + columns)
        return draft

    def _settings(self) -> dict[str, Any]:
        cost = f"A {dollars(self.buy_in)} buy-in" if self.buy_in else "Free to play"
        settings: dict[str, Any] = {
            "name": self.name,
            "description": f"{cost}, {self.starting_chips:,} chips, {counted(self.weeks, 'week')}.",
            "starting_chips": self.starting_chips,
            "max_entrants": max(_USUAL_SEATS, min(2 * self.players, MOST_ENTRANTS)),
            "level_minutes": self.level_minutes,
            "after_last_level": "1-2-3-5",
            **blind_settings(read_blinds(self.blinds), self.starting_chips),
            "buy_in.purse": in_dollars(self.buy_in - self.fund),
            "buy_in.championship": in_dollars(self.fund),
            "rebuys.each": self.rebuys,
        }
        if self.rebuys:
            settings["rebuys.until_level"] = self.rebuys_until
        if self.buy_in:
            settings |= payout_settings(read_payouts(self.payouts))
        return settings | {
            "points.formula": self.formula,
            "points.places": list(read_points(self.points).places),
            "points.decimals": self.decimals,
            "season.weeks": self.weeks,
            "season.drop_worst": self.drop_worst,
            "season.qualifiers": self.qualifiers,
        }


def _decimals_for(*values: float) -> int:
    enough = (n for n in range(MOST_DECIMALS) if all(rounded(v, n) == tidy(v) for v in values))
    return next(enough, MOST_DECIMALS)
