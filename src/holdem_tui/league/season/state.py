"""A season as a value: who is in the league, and each night's result. All else follows from it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from holdem_tui.league.field import Member
from holdem_tui.league.season.tally import Tally
from holdem_tui.league.tournament.events import Finish, NightEnded
from holdem_tui.rules.schema.ruleset import Ruleset


@dataclass(frozen=True)
class Opening:
    """What the weeks before the first one here left. Saves keep it, so never rename a field."""

    # How many played in each; 0 if it was called off. Empty if nothing is known of them.
    entrants: tuple[int, ...] = ()
    # Cents: the championship fund, and the bounty on the last week's winner.
    fund: int = 0
    bounty: int = 0
    target: str | None = None


@dataclass(frozen=True)
class Season:
    """Immutable: `after` gives the season with one more night played."""

    rules: Ruleset
    championship: Ruleset
    members: tuple[Member, ...]
    seed: int
    person: str | None = None
    first_week: int = 1
    # From `first_week` on. The championship's is the last.
    results: tuple[NightEnded, ...] = ()
    # By week: what each result was worked out from. The first release kept none.
    tallies: Mapping[int, Tally] = field(default_factory=dict)
    opening: Opening = Opening()

    @property
    def weeks(self) -> int:
        return self.rules.season.weeks

    @property
    def week(self) -> int:
        """The next to be played. The championship is one past the last."""
        return self.first_week + len(self.results)

    @property
    def weeks_played(self) -> int:
        return min(self.week - 1, self.weeks)

    @property
    def is_championship_next(self) -> bool:
        return self.week == self.weeks + 1

    @property
    def is_over(self) -> bool:
        return self.week > self.weeks + 1

    @property
    def nights(self) -> dict[int, NightEnded]:
        """The results by week, the championship's included."""
        return dict(enumerate(self.results, self.first_week))

    @property
    def champion(self) -> str | None:
        return self.results[-1].places[0].name if self.is_over else None

    @property
    def has_money(self) -> bool:
        paid = (finish.paid or finish.prize for night in self.results for finish in night.places)
        brought = self.opening.fund or self.opening.bounty
        return bool(self.rules.buy_in.total or self.rules.season.fee or brought) or any(paid)

    @property
    def last_winner(self) -> str | None:
        return self.results[-1].places[0].name if self.results else self.opening.target

    def member(self, name: str) -> Member:
        return next(member for member in self.members if member.name == name)

    def before(self, week: int) -> "Season":
        """As it stood when that week, which is from `first_week` on, was next."""
        tallies = {played: tally for played, tally in self.tallies.items() if played < week}
        return replace(self, results=self.results[: week - self.first_week], tallies=tallies)

    def rules_for(self, week: int) -> Ruleset:
        return self.championship if week > self.weeks else self.rules

    def night_name(self, week: int) -> str:
        return "Championship" if week > self.weeks else f"Week {week} of {self.weeks}"

    def finish(self, name: str | None, week: int) -> Finish | None:
        result = self.nights.get(week)
        return next((f for f in result.places if f.name == name), None) if result else None

    def after(self, result: NightEnded, tally: Tally | None = None) -> "Season":
        tallies = {**self.tallies, self.week: tally} if tally else self.tallies
        return replace(self, results=(*self.results, result), tallies=tallies)
