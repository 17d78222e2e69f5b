"""Entries before the first deal: who came, who has paid, and the draw for seats."""

from collections.abc import Sequence

from holdem_tui.desk.announcements import table_cards
from holdem_tui.desk.desk import Desk
from holdem_tui.errors import bad_name
from holdem_tui.league.tournament.start import new_night
from holdem_tui.rules.schema.fields import MOST_ENTRANTS
from holdem_tui.text import as_spelt, checked_name, counted, dollars, first_few, listed

_MOST_NAMED = 4


def admit(desk: Desk, typed: str) -> str:
    """The name as the roster spells it. A stranger becomes a newcomer."""
    name, known = checked_name(typed), desk.known_names
    if found := as_spelt(name, known):
        return found
    if len(known) >= MOST_ENTRANTS:
        raise bad_name(f"The list has room for {MOST_ENTRANTS:,} names.")
    desk.state.newcomers.append(name)
    return name


def namesakes(desk: Desk, typed: str) -> list[str]:
    """Those on the list whom a first name or a surname alone might mean."""
    known = desk.known_names
    if as_spelt(typed, known):
        return []
    return [name for name in known if as_spelt(typed, name.split())]


def arrive(desk: Desk, typed: Sequence[str]) -> str:
    """They are taken to have paid."""
    came, before = desk.state.came, len(desk.state.newcomers)
    names = [admit(desk, name) for name in typed]
    if twice := next((name for name in names if names.count(name) > 1 or name in came), None):
        raise bad_name(f"Two players would be called {twice}. Give one an initial.")
    came += names
    who = listed(names) if len(names) <= _MOST_NAMED else f"{len(names)} players"
    # A misspelt name in a long list would otherwise pass for a member's.
    new = desk.state.newcomers[before:] if desk.booking.roster and len(names) > 1 else []
    return f"{who} checked in" + f", with {first_few(new, _MOST_NAMED)} new" * bool(new)


def cross_off(desk: Desk, name: str) -> str:
    """A newcomer leaves the list too, which is how a misspelt name is put right."""
    for names in (desk.state.came, desk.state.owing, desk.state.newcomers):
        if name in names:
            names.remove(name)
    return f"{name} crossed off"


def toggle_paid(desk: Desk, name: str) -> str:
    """At any time of the night. Someone who has not checked in does so, owing."""
    state = desk.state
    if name not in state.came:
        arrive(desk, [name])
    if name in state.owing:
        state.owing.remove(name)
        label = f"{name} has paid"
    else:
        state.owing.append(name)
        label = f"{name} owes {dollars(desk.dues(name))}"
    if state.night is not None:
        desk.say(f"{label}.")
    return label


def draw_seats(desk: Desk) -> str:
    """The clock then stands at the start of the first level."""
    state, booking = desk.state, desk.booking
    names = state.came
    if booking.terms.seat_by_rank:
        names = [name for name in desk.known_names if name in names]
    state.night = new_night(desk.rules, names, booking.seed, booking.terms)
    desk.say(f"{counted(len(names), 'player')} checked in: {listed(names)}.", "record")
    events = desk.director.start()
    state.table_cards = table_cards(events)
    desk.tell(events)
    state.chips_in_play = sum(entry.stack for entry in state.night.playing)
    return "Seats drawn"
