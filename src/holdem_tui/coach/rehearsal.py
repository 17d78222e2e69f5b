"""A season's next night to rehearse or drill, with the league's own players. It never counts."""

from collections.abc import Callable
from dataclasses import replace

from holdem_tui import chance
from holdem_tui.ai.model.interruption import stop_if_interrupted
from holdem_tui.coach.drills.tables import Venue
from holdem_tui.errors import HoldemError
from holdem_tui.league.season.attendance import habits
from holdem_tui.league.season.fixtures import Fixture, next_fixture, next_terms
from holdem_tui.league.season.state import Season
from holdem_tui.league.season.tonight import Tonight, with_chances
from holdem_tui.league.tournament.start import new_night
from holdem_tui.league.tournament.state import Night
from holdem_tui.play.session import Session
from holdem_tui.play.tournament import Tournament

# A night can miss a moment, as when two go out together.
_MOST_NIGHTS = 20
_MOST_FIELDS = 60


def rehearsal(
    season: Season,
    seed: int,
    left: int | None = None,
    *,
    entrants: int | None = None,
    report: Callable[[int], object] = lambda players_left: None,
) -> Session:
    """From the first hand, or with `left` still in and the person one.

    `seed` decides who comes as well as the cards, so no rehearsal gives the real night away.
    The field is as near to `entrants` as chance allows, since its size sets the places paid.
    """
    person = season.person
    for attempt in range(_MOST_NIGHTS):
        seed = chance.derive(seed, "rehearsal", attempt)
        fixture = _fixture(season, seed, entrants)
        if person is None or person not in fixture.names:
            raise HoldemError("You have no seat on that night.", title="Nothing to rehearse")
        night = new_night(fixture.rules, fixture.names, fixture.seed, fixture.terms)
        game = Tournament(fixture.rules, night)
        if left is not None and left < len(fixture.names):
            session = Session(game, fixture.entrants)
            while not night.has_started or night.players_left > left or _is_filling(night):
                stop_if_interrupted()
                session.advance()
                report(night.players_left)
            if night.players_left < left:
                continue
            _keep_in(night, person, seed)
        playing = tuple(
            e for e in fixture.entrants if night.entries[e.name].status != "never-seated"
        )
        night.terms = with_chances(season, fixture._replace(entrants=playing)).terms
        return Session(game, fixture.entrants, person=person)
    raise HoldemError(f"No night came down to just {left} players.", title="Nothing to rehearse")


def _fixture(season: Season, seed: int, entrants: int | None) -> Fixture:
    drawn = []
    for draw in range(_MOST_FIELDS):
        drawn.append(next_fixture(replace(season, seed=chance.derive(seed, "field", draw))))
        if entrants in (None, len(drawn[-1].names)):
            return drawn[-1]
    return min(drawn, key=lambda fixture: abs(len(fixture.names) - (entrants or 0)))


def _is_filling(night: Night) -> bool:
    return night.is_entry_open and bool(night.standby) and not night.is_over


def _keep_in(night: Night, person: str, seed: int) -> None:
    """If their stand-in is out, the person changes places with a survivor."""
    if night.entries[person].status == "playing":
        return
    survivors = [entry.name for entry in night.playing if entry.name != night.target]
    other = chance.pick(survivors, seed, "seat")
    # A bounty that has been won stays won.
    night.rename({person: other, other: person})
    night.entries[person].presence, night.entries[person].back_at = "here", None


def venue_for(season: Season, night: Tonight, left: int) -> Venue:
    """For drills with `left` of the likeliest field still in, priced in `night`'s chances."""
    person, rates = str(season.person), habits(season)
    others = sorted((name for name in rates if name != person), key=lambda name: -rates[name])
    chances = {person: tuple(place.chance for place in night.places)}
    terms = replace(next_terms(season), qualifying=chances)
    rules = season.rules_for(season.week)
    return Venue(rules, person, tuple(others[: night.entrants - 1]), terms, left)
