"""Setting up a season's next night: who turns up, and what is at stake."""

from collections.abc import Collection
from functools import partial
from math import inf
from typing import NamedTuple

from holdem_tui import chance
from holdem_tui.errors import HoldemError
from holdem_tui.league.field import Entrant, Member
from holdem_tui.league.season.attendance import habits
from holdem_tui.league.season.ledger import final_standings_prizes, ledger
from holdem_tui.league.season.standings import qualifiers, standings
from holdem_tui.league.season.state import Season
from holdem_tui.league.tournament.state import Terms
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.structure import Qualifier, championship_stack

# Each week, everyone's chance of attending is raised to one power between 1/this and this, so that
# turnout is correlated: some weeks it snows, and some are payday.
WEEKLY_SWING = 1.35


class Fixture(NamedTuple):
    """A night that is about to be played."""

    week: int
    rules: Ruleset
    entrants: tuple[Entrant, ...]
    terms: Terms
    seed: int

    @property
    def names(self) -> list[str]:
        return [entrant.name for entrant in self.entrants]


def next_fixture(season: Season, absent: Collection[str] = ()) -> Fixture:
    """`absent` miss a weekly night. Every qualifier takes their seat in the championship."""
    terms = next_terms(season)
    if season.is_championship_next:
        by_name = {member.name: member for member in season.members}
        members = [by_name[name] for name in qualifiers(season)]
    else:
        members = turnout(season, season.week, absent)
    if len(members) < 2:
        raise HoldemError("A night needs two players, so you cannot miss it.", title="Too few")
    entrants = tuple(member.entrant for member in members)
    seed = chance.derive(season.seed, "week", season.week)
    return Fixture(season.week, season.rules_for(season.week), entrants, terms, seed)


def next_terms(season: Season) -> Terms:
    """What the next night takes from the season, whoever comes."""
    if season.is_over:
        raise HoldemError(f"The season is over: {season.champion} won.", title="No more nights")
    is_last, funds = season.is_championship_next, ledger(season)
    return Terms(
        fund=funds.balance("championship") - sum(final_standings_prizes(season)) if is_last else 0,
        target=season.last_winner,
        bounty=funds.balance("bounty"),
        unclaimed_bounty_to_winner=is_last,
        seat_by_rank=is_last and season.rules.season.seat_by_rank,
        always_present=() if season.person is None else (season.person,),
        week=season.week,
        stacks=championship_stacks(season) if is_last else {},
    )


def championship_stacks(season: Season) -> dict[str, int]:
    """By `season.championship_chips`, if it were played tonight. Empty if all start level."""
    if not season.rules.season.championship_chips:
        return {}
    rows = [row for row in standings(season) if row.qualifies]
    stack = partial(championship_stack, season.rules, season.championship)
    return {
        row.name: stack(Qualifier(rank, len(rows), row.points, row.wins, row.attended))
        for rank, row in enumerate(rows, 1)
    }


def turnout(season: Season, week: int, absent: Collection[str] = ()) -> list[Member]:
    """The week's players in order of arrival. The person comes unless they are `absent`.

    Each decides alone, so one player's absence changes nobody else's plans. If the room is too
    small the last to arrive go home, and if it is nearly empty the next likeliest are called in.
    """
    swing = WEEKLY_SWING ** (2 * chance.uniform(season.seed, "weather", week) - 1)

    rates = habits(season)

    def reluctance(member: Member) -> float:
        if member.name == season.person:
            return -1
        roll = chance.uniform(season.seed, "attends", week, member.name)
        return roll / habit if (habit := rates[member.name] ** swing) else inf

    free = {m.name: (reluctance(m), m) for m in season.members if m.name not in absent}
    keenest = sorted(free.values(), key=lambda pair: pair[0])
    coming = min(max(2, sum(pair[0] < 1 for pair in keenest)), season.rules.largest_field)
    return [member for _, member in keenest[:coming]]
