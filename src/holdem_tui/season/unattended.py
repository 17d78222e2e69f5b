"""Playing a whole season with nobody at the keyboard."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from holdem_tui.play.events import Event
from holdem_tui.play.field import Entrant
from holdem_tui.play.session import Session
from holdem_tui.play.start import load_bots
from holdem_tui.season.nights import next_fixture
from holdem_tui.season.state import Season
from holdem_tui.tournament.events import NightEnded


class PlayedNight(NamedTuple):
    week: int
    entrants: tuple[Entrant, ...]
    events: list[Event]
    result: NightEnded
    # With this night in it.
    season: Season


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
