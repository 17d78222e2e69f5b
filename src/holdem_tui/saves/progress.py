"""How far a game has come, in the few words that the list of saves shows."""

from holdem_tui.cash.state import Sitting
from holdem_tui.play.checkpoint import Contest
from holdem_tui.season.news import headline
from holdem_tui.season.standings import standings
from holdem_tui.season.state import Season
from holdem_tui.text import counted, dollars, ordinal
from holdem_tui.tournament.events import NightEnded
from holdem_tui.tournament.state import Night


def game_progress(game: Contest, person: str | None) -> str:
    state = game.state
    if isinstance(state, Sitting):
        return _sitting(state, person)
    result = game.result() if game.is_over else None
    if not isinstance(result, NightEnded):
        return _night(state)
    own = next((finish for finish in result.places if finish.name == person), None)
    if own is None:
        return f"Won by {result.places[0].name}"
    return f"Finished {ordinal(own.place)} of {len(result.places)}"


def season_progress(season: Season, night: Night | None = None) -> str:
    if night is not None:
        return f"{season.night_name(season.week)}: {_night(night).lower()}"
    own = next((row for row in standings(season) if row.name == season.person), None)
    is_placed = own is not None and own.has_played and not season.is_over
    return headline(season) + (f"; you are {ordinal(own.rank)}" if own and is_placed else "")


def _night(night: Night) -> str:
    if not night.has_started:
        return f"{len(night.entries)} players"
    return f"Level {night.level}, {night.players_left} of {night.entrants} left"


def _sitting(sitting: Sitting, person: str | None) -> str:
    count = counted(sitting.hands, "hand")
    if person not in sitting.accounts:
        return count
    net = sitting.accounts[person].net
    return (
        f"{count}, {'up' if net > 0 else 'down'} {dollars(abs(net))}" if net else f"{count}, even"
    )
