"""Playing a season's nights: the start of one, and all of them with nobody at the keyboard."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, cast

from holdem_tui.league.field import Entrant
from holdem_tui.league.season.fixtures import Fixture, next_fixture
from holdem_tui.league.season.state import Season
from holdem_tui.league.season.tally import tally_of
from holdem_tui.league.tournament.events import NightEnded
from holdem_tui.league.tournament.start import new_night
from holdem_tui.league.tournament.state import Night
from holdem_tui.play.checkpoint import Checkpoint, state_of
from holdem_tui.play.events import Event
from holdem_tui.play.session import Session
from holdem_tui.play.start import load_bots
from holdem_tui.play.tournament import Tournament


class PlayedNight(NamedTuple):
    week: int
    entrants: tuple[Entrant, ...]
    events: list[Event]
    result: NightEnded
    # With this night in it.
    season: Season


def first_checkpoint(fixture: Fixture, memories: Mapping[str, Any]) -> Checkpoint:
    """The night before its seat draw, with what its players learned on earlier nights."""
    night = new_night(fixture.rules, fixture.names, fixture.seed, fixture.terms)
    game = Tournament(fixture.rules, night)
    return Checkpoint(state_of(game), {n: memories[n] for n in fixture.names if n in memories})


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
        start, bots = first_checkpoint(fixture, memories), load_bots(fixture.entrants, field)
        session = Session.restore(fixture.rules, fixture.entrants, start, bots=bots)
        events = list(session.run())
        memories |= session.checkpoint().memories
        result = cast(NightEnded, session.game.result())
        season = season.after(result, tally_of(fixture.rules, cast(Night, session.game.state)))
        yield PlayedNight(fixture.week, fixture.entrants, events, result, season)
