"""Late arrivals and alternates (B10)."""

from collections.abc import Iterator
from typing import Literal

from holdem_tui import chance
from holdem_tui.rules.schema import Ruleset
from holdem_tui.tournament.balancing import shortest_table
from holdem_tui.tournament.draw import draw_empty_seat
from holdem_tui.tournament.events import AlternateSeated, EntryClosed
from holdem_tui.tournament.state import Night


def on_time(rules: Ruleset, night: Night) -> list[str]:
    """Decide who is late, and return those who get a seat at the start."""
    late_entry, names = rules.late_entry, list(night.entries)
    # Nobody is made late for a field so small that it would close entry by starting.
    fewest = rules.table_size + 1 if late_entry.closes_at_final_table else 2
    for name in list(names) if late_entry.minutes else []:
        is_late = 100 * chance.uniform(night.seed, "late", name) < late_entry.late_percent
        if is_late and len(names) > fewest and name not in night.terms.always_present:
            names.remove(name)
            seconds = range(1, 60 * late_entry.minutes)
            night.entries[name].arrives = chance.pick(seconds, night.seed, "arrives", name)
    return names[: rules.max_entrants]


def seat_alternates(rules: Ruleset, night: Night) -> Iterator[AlternateSeated]:
    for entry in night.standby:
        table = shortest_table(night)
        is_full = len(table.seats) >= rules.table_size or night.players_left >= rules.max_entrants
        if is_full or entry.arrives > night.clock:
            return
        seat = draw_empty_seat(rules, night, table)
        table.seats[seat] = entry.name
        entry.status, entry.stack = "playing", rules.starting_chips
        entry.must_post = rules.late_entry.posts
        entry.was_moved = not entry.must_post
        entry.at_final_table = night.is_final_table
        yield AlternateSeated(entry.name, table.number, seat, entry.stack, entry.must_post)


def close_entry(
    night: Night, because: Literal["time", "break", "final-table"]
) -> Iterator[EntryClosed]:
    if not night.is_entry_open:
        return
    night.is_entry_open = False
    turned_away = [entry for entry in night.standby if not entry.waved_in]
    for entry in turned_away:
        entry.status = "never-seated"
    if turned_away:
        names = tuple(entry.name for entry in turned_away)
        yield EntryClosed(because, names, "B9" if because == "final-table" else "B10")
