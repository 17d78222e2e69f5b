"""Setting up a night: from the beginning, or from any level, seats and stacks."""

from collections.abc import Mapping, Sequence

from holdem_tui.errors import cannot_start
from holdem_tui.league.tournament.clock import check_level
from holdem_tui.league.tournament.state import Entry, Night, Table, Terms
from holdem_tui.rules.schema.fields import MOST_ENTRANTS
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.structure import clock_at_level, smallest_chip
from holdem_tui.text import checked_name, checked_names


def check_field_size(rules: Ruleset, players: int) -> None:
    """Raises `HoldemError` unless this many can enter."""
    if players < 2:
        raise cannot_start(f"A tournament needs at least 2 players, not {players}.")
    if players > MOST_ENTRANTS:
        raise cannot_start(f"A tournament has at most {MOST_ENTRANTS:,} entrants, not {players:,}.")
    if players > rules.largest_field:
        raise cannot_start(
            f"{rules.name} seats at most {rules.max_entrants} players (max_entrants), "
            f"not {players}."
        )


def new_night(
    rules: Ruleset, names: Sequence[str], seed: int, terms: Terms | None = None, level: int = 1
) -> Night:
    """Names beyond the seats go on the standby list, in the order given."""
    check_field_size(rules, len(names))
    night = _night(rules, names, seed, terms, level, len(names))
    chip = smallest_chip(rules, level)
    if rules.starting_chips % chip:
        raise cannot_start(
            f"At level {level} the smallest chip is {chip:,}, "
            f"which cannot make a stack of {rules.starting_chips:,}."
        )
    if len(names) > rules.max_entrants and night.clock >= 60 * rules.late_entry.minutes:
        raise cannot_start(
            f"By level {level} entry has closed, so at most {rules.max_entrants} play."
        )
    return night


def staged_night(
    rules: Ruleset,
    tables: Sequence[Mapping[int, tuple[str, int]]],
    seed: int,
    *,
    buttons: Sequence[int] = (),
    level: int = 1,
    entrants: int = 0,
    terms: Terms | None = None,
) -> Night:
    """A night in progress. Each table maps seats to a name and a stack.

    `entrants` counts those already out as well, which sets the purse, the points and the cap.
    """
    names = [name for seats in tables for name, _ in seats.values()]
    entrants = max(entrants, len(names))
    check_field_size(rules, len(names))
    check_field_size(rules, entrants)
    night = _night(rules, names, seed, terms, level, entrants)
    night.unnamed_out = entrants - len(names)
    for number, seats in enumerate(tables, 1):
        button = buttons[number - 1] if number <= len(buttons) else min(seats, default=1)
        if not seats or not all(1 <= seat <= rules.table_size for seat in (*seats, button)):
            raise cannot_start(f"Table {number} needs players, in seats 1 to {rules.table_size}.")
        night.tables[number] = table = Table(number, drawn_button=button)
        for seat, (name, stack) in sorted(seats.items()):
            if stack <= 0:
                raise cannot_start(f"{name} has no chips.")
            entry = night.entries[checked_name(name)]
            table.seats[seat], entry.status, entry.stack = entry.name, "playing", stack
    return night


def _night(
    rules: Ruleset, names: Sequence[str], seed: int, terms: Terms | None, level: int, entrants: int
) -> Night:
    if rules.is_cash:
        raise cannot_start(f"{rules.name} is a cash game, not a tournament.")
    check_level(rules, entrants, level)
    entries = {name: Entry(name) for name in checked_names(names)}
    return Night(seed, entries, terms or Terms(), level=level, clock=clock_at_level(rules, level))
