"""Setting up a season's next night, and playing whole seasons with nobody at the keyboard."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from holdem_tui import chance
from holdem_tui.errors import HoldemError
from holdem_tui.play.checkpoint import Checkpoint, state_of
from holdem_tui.play.events import Event
from holdem_tui.play.field import Entrant
from holdem_tui.play.session import Session
from holdem_tui.play.start import load_bots
from holdem_tui.rules.schema import Ruleset
from holdem_tui.season.attendance import turnout
from holdem_tui.season.ledger import ledger
from holdem_tui.season.standings import qualifiers
from holdem_tui.season.state import Season
from holdem_tui.tournament.events import NightEnded
from holdem_tui.tournament.start import new_tournament
from holdem_tui.tournament.state import Terms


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

    def first_checkpoint(self, memories: Mapping[str, Any]) -> Checkpoint:
        """The night before its seat draw, with what its players learned on earlier nights."""
        game = new_tournament(self.rules, self.names, self.seed, self.terms)
        return Checkpoint(state_of(game), {n: memories[n] for n in self.names if n in memories})


class PlayedNight(NamedTuple):
    week: int
    entrants: tuple[Entrant, ...]
    events: list[Event]
    result: NightEnded
    # With this night in it.
    season: Season


def next_fixture(season: Season, absent: Collection[str] = ()) -> Fixture:
    """`absent` miss a weekly night. Every qualifier takes their seat in the championship."""
    if season.is_over:
        raise HoldemError(f"The season is over: {season.champion} won.", title="No more nights")
    is_last = season.is_championship_next
    if is_last:
        by_name = {member.name: member for member in season.members}
        members = [by_name[name] for name in qualifiers(season)]
    else:
        members = turnout(season, season.week, absent)
    if len(members) < 2:
        raise HoldemError("A night needs two players, so you cannot miss it.", title="Too few")
    funds = ledger(season)
    terms = Terms(
        fund=funds.balance("championship") if is_last else 0,
        target=season.results[-1].places[0].name if season.results else None,
        bounty=funds.balance("bounty"),
        unclaimed_bounty_to_winner=is_last,
        seat_by_rank=is_last and season.rules.season.seat_by_rank,
        always_present=() if season.person is None else (season.person,),
    )
    entrants = tuple(member.entrant for member in members)
    seed = chance.derive(season.seed, "week", season.week)
    return Fixture(season.week, season.rules_for(season.week), entrants, terms, seed)


def play_season(
    season: Season,
    *,
    absent: Mapping[int, Collection[str]] | None = None,
    field: Sequence[str] = (),
) -> Iterator[PlayedNight]:
    """Play each night that is left. `absent` gives, by week, players who miss it.

    `field` is needed only if it names plug-ins, and loading one runs it.
    """
    memories: dict[str, Any] = {}
    while not season.is_over:
        fixture = next_fixture(season, (absent or {}).get(season.week, ()))
        start, bots = fixture.first_checkpoint(memories), load_bots(fixture.entrants, field)
        session = Session.restore(fixture.rules, fixture.entrants, start, bots=bots)
        events = list(session.run())
        memories |= session.checkpoint().memories
        result = session.game.result()
        assert isinstance(result, NightEnded)
        season = season.after(result)
        yield PlayedNight(fixture.week, fixture.entrants, events, result, season)
