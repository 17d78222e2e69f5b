"""What a tournament director can do between hands. Each returns the events that it caused."""

from typing import Literal

from holdem_tui.errors import HoldemError
from holdem_tui.rules.fields import MOST_ENTRANTS
from holdem_tui.rules.schema import Ruleset
from holdem_tui.text import checked_names
from holdem_tui.tournament.absence import can_go_home
from holdem_tui.tournament.draw import draw_seats
from holdem_tui.tournament.events import (
    Penalised,
    PresenceChanged,
    StandbyJoined,
    TournamentEvent,
)
from holdem_tui.tournament.knockouts import Bust, knock_out
from holdem_tui.tournament.night import Tournament
from holdem_tui.tournament.standby import seat_alternates
from holdem_tui.tournament.state import Entry

Events = list[TournamentEvent]


def add_alternate(game: Tournament, name: str) -> Events:
    """They take the first free seat, even if entry has closed."""
    night = game.state
    name = checked_names([*night.entries, name])[-1]
    if len(night.entries) >= MOST_ENTRANTS:
        raise HoldemError(f"A tournament has at most {MOST_ENTRANTS:,} entrants.")
    night.entries[name] = Entry(name, arrives=night.clock, waved_in=True)
    return [StandbyJoined((name,)), *seat_alternates(game.rules, night)]


def set_presence(game: Tournament, name: str, now: Literal["away", "left", "back"]) -> Events:
    entry = _playing(game, name)
    if entry.presence == "time-out":
        raise HoldemError(f"{name} is serving a time-out.")
    if now == "left" and not can_go_home(game.state, entry):
        raise HoldemError("Everyone else has gone home. Someone must stay to win.")
    entry.presence, entry.back_at = "here" if now == "back" else now, None
    return [PresenceChanged(name, now)]


def warn(game: Tournament, name: str) -> Events:
    return [Penalised(_playing(game, name).name, "warning")]


def time_out(game: Tournament, name: str) -> Events:
    """They are dealt in and post their blinds, and their hands are mucked."""
    entry, minutes = _playing(game, name), game.rules.absence.time_out_minutes
    entry.presence, entry.back_at = "time-out", game.state.clock + 60 * minutes
    return [Penalised(name, "time-out", minutes)]


def evict(game: Tournament, name: str) -> Events:
    """Their chips leave play, and they take the lowest place still open."""
    entry, place = _playing(game, name), game.state.where(name)
    if place is None or game.state.players_left < 2:
        raise HoldemError(f"{name} is the last player left.")
    bust = Bust(name, *place, entry.stack, 0, ())
    return [Penalised(name, "eviction"), *knock_out(game.rules, game.state, bust)]


def change_rules(game: Tournament, rules: Ruleset) -> Events:
    """From the next hand. A new table size means a new draw."""
    if rules.is_cash:
        raise HoldemError("A tournament cannot turn into a cash game. Start a new game for that.")
    night, is_resized = game.state, rules.table_size != game.rules.table_size
    game.rules = rules
    if not is_resized or not night.tables:
        return []
    events: Events = list(draw_seats(rules, night, [entry.name for entry in night.playing]))
    night.is_final_table = night.is_final_table and len(night.tables) == 1
    return events


def _playing(game: Tournament, name: str) -> Entry:
    entry = game.state.entries.get(name)
    if entry is None or entry.status != "playing":
        raise HoldemError(f"{name} is not in the tournament.")
    return entry
